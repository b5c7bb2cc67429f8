import type { Engine } from "../../src/compute/stage.ts";
import { StagedFolder } from "../../src/folder/staged_folder.ts";
import { assert } from "../deps.ts";
import { tempFolder } from "../support.ts";
import { posixTest } from "./kills.ts";
import { namesIn, refusal } from "./worlds.ts";

posixTest("a copy of a server's folder is closed to others while it is made, and then as the server's is", async () => {
  using temp = tempFolder();
  Deno.mkdirSync(temp.file("server"), { mode: 0o750 });
  Deno.mkdirSync(temp.file("server", "sqlite"), { mode: 0o700 });
  const others = (...names: string[]) => Deno.statSync(temp.file(...names)).mode! & 0o077;
  using folder = new StagedFolder(temp.file("server"), temp.file("new"));
  await folder.copyTheRest({ advance() {} } as unknown as Engine);
  assert.equal(others(namesIn(temp.path)[0]), 0);
  await folder.commit();
  assert.deepEqual([others("new"), others("new", "sqlite")], [others("server"), 0]);
});

Deno.test("a killed run's databases go even if the next run is refused", () => {
  using temp = tempFolder();
  for (const name of ["server", "new/taken", ".terrane-1a.part/world/sqlite"]) {
    Deno.mkdirSync(temp.file(name), { recursive: true });
  }
  assert.throws(() => new StagedFolder(temp.file("server"), temp.file("new")), refusal(/already exists/));
  assert.deepEqual(namesIn(temp.path), ["new", "server"]);
});
