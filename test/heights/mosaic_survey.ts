import { assert } from "../deps.ts";
import { tempFolder } from "../support.ts";
import { cone, shaped, writeSheet } from "./sheets.ts";

Deno.test("joined sheets, with their sea and their margins, are the same in any chunks on any threads", async () => {
  using temp = tempFolder();
  const island = (x: number, y: number) => cone(x / 10, y / 10) < 0 ? NaN : cone(x / 10, y / 10);
  const sheets = [0, 333].map((x) => writeSheet(temp.file(`${x}.asc`), { x, width: 333, height: 400 }, island));
  const { hash, said } = await shaped(sheets);
  assert.match(said, /taken as sea[^]*keeps its proportions/);
  assert.equal((await shaped(sheets, {}, { chunkSize: 64, threads: 2 })).hash, hash);
});
