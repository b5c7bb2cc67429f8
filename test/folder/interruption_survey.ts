import { inspect, openWorld } from "../../mod.ts";
import { exists } from "../../src/base/files.ts";
import { CHOICES } from "../../src/pipeline/choice.ts";
import { openFolderRun } from "../../src/pipeline/folder_run.ts";
import { resolveSettings } from "../../src/settings/resolve.ts";
import { assert, join } from "../deps.ts";
import { QUICK, tempFolder } from "../support.ts";
import { killed, posixTest } from "./kills.ts";
import { copyFolder, LIGHT, meshSums, namesIn, poke, refusal, saveSmall } from "./worlds.ts";

/** What every run does first. */
async function recover(out: string): Promise<void> {
  using held = await openFolderRun(resolveSettings(QUICK), { ...LIGHT, out }, CHOICES.pictures);
  await held.run.step("checks", (engine) => held.folder.recover(engine));
}

for (const played of [false, true]) {
  posixTest(
    `a kill between any two moves of the swap leaves no mix of ${played ? "a played" : "our"} world`,
    async () => {
      using temp = tempFolder();
      const fresh = await saveSmall(temp.file("new"), 200);
      const states: string[] = [];
      await saveSmall(temp.file("old"));
      if (played) poke(temp.file("old", "flags.map"), 1, 1, 7);
      const old = meshSums(temp.file("old"));

      for (let n = 1, dead = true; dead; n++) {
        const out = temp.file(String(n));
        copyFolder(temp.file("old"), out);
        dead = await killed("save", out, String(n));
        const state = !exists(join(out, "top_layer.map")) ? "named" : meshSums(out)[0] === old[0] ? "old" : "new";
        states.push(state);
        if (state === "named") {
          const { ok, findings } = await inspect(out);
          assert.deepEqual([ok, findings.map(({ code }) => code)], [false, ["interrupted-save"]]);
          assert.throws(() => openWorld(out), refusal(/was stopped/));
        } else assert.deepEqual(meshSums(out), state === "old" ? old : fresh);

        await recover(out);
        assert.deepEqual(meshSums(out), state === "old" ? old : fresh);
        assert.deepEqual(namesIn(join(out, ".terrane")), ["lock", "record.json"]);
        const backups = namesIn(out).filter((name) => name.startsWith("backup-"));
        assert.deepEqual(backups.map((name) => meshSums(join(out, name))), played && state !== "old" ? [old] : []);
        // The record has kept up: the files are still known for ours.
        if (state !== "old") assert.deepEqual(await saveSmall(out, 200), fresh);
      }
      assert.deepEqual(states, ["old", "old", ...Array(9).fill("named"), "new", "new"]);
    },
  );
}
