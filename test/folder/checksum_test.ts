import { createHash } from "node:crypto";
import { Run } from "../../src/compute/run.ts";
import { checksums } from "../../src/folder/checksum.ts";
import { square } from "../../src/grid/rect.ts";
import { createMesh } from "../../src/wurm/mesh.ts";
import { assert } from "../deps.ts";
import { tempFolder } from "../support.ts";

Deno.test("a checksum is the SHA-256 of the SHA-256s of 4 MiB blocks", async () => {
  using temp = tempFolder();
  const block = 4 * 2 ** 20;
  const bytes = new Uint8Array(block + 5).fill(1, block - 2);
  Deno.writeFileSync(temp.file("file"), bytes);
  const expected = createHash("sha256");
  for (const part of [bytes.subarray(0, block), bytes.subarray(block)]) {
    expected.update(createHash("sha256").update(part).digest());
  }
  using run = await Run.open({ threads: 1 }, { size: { width: 256, height: 256 }, costs: { sum: 1 } });
  const sums = await run.step("sum", (engine) => checksums(engine, [temp.file("file"), temp.file("none"), temp.path]));
  assert.deepEqual(sums, [expected.digest("hex"), undefined, undefined]);
});

Deno.test("a file that is known to be blank has the checksum that reading all of it gives", async () => {
  using temp = tempFolder();
  const path = temp.file("flags.map");
  createMesh(path, 2048);
  using run = await Run.open({}, { size: square(1), local: true });
  const sumOf = (blank: string[]) => run.step("sum", (engine) => checksums(engine, [path], { blank }));
  assert.deepEqual(await sumOf([path]), await sumOf([]));
});
