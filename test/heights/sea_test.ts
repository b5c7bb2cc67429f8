import { assert } from "../deps.ts";
import { tempFolder } from "../support.ts";
import { assertNear, opened } from "./support.ts";
import { cone, type Ground, shaped, writeSheet } from "./sheets.ts";

const SIZE = { width: 65, height: 65 };
const dry = (ground: Ground): Ground => (x, y) => ground(x, y) < 0 ? NaN : ground(x, y);
const isOutside = (x: number, y: number) => Math.max(Math.abs(x - 32), Math.abs(y - 32)) > 24 + (x + y) % 3;

async function read(ground: Ground, size = SIZE, options = {}) {
  using temp = tempFolder();
  const { data, width, said } = await opened(writeSheet(temp.file("a.asc"), size, ground), options);
  return { data, said, at: (x: number, y: number) => data[y * width + x] };
}

Deno.test("no data around an island is sea that deepens from the shore, and generator 2 fills it in", async () => {
  using temp = tempFolder();
  const path = writeSheet(temp.file("island.asc"), SIZE, dry(cone));
  const { land, said, metresAt } = await shaped(path);
  assertNear(land, 100 * Math.PI * 20 ** 2 / 64 ** 2, 1.5);
  assert.doesNotMatch(said, /warning/);
  const [near, far, open] = [44, 40, 10].map((x) => metresAt(x, 128));
  assert.ok(near < -1 && far < near && open < far && open < -25, `${[near, far, open]}`);
  assert.equal(
    (await shaped(path, { generator: 2 })).hash,
    "336c1517d26ebdf3a5199ad1ff9e0d427f963f9841e5ba19ea7ddb5183b87dd8",
  );
});

Deno.test("the sea stays deep beside mountains that are scaled down, and lies at a sea level that is given", async () => {
  using temp = tempFolder();
  const path = writeSheet(temp.file("high.asc"), SIZE, (x, y) => 800 + dry(cone)(x, y) ** 2 / 10);
  assertNear((await shaped(path, { seaLevel: 795 })).metresAt(5, 5), -30, 0.1);
});

Deno.test("a void inland is filled, however low, and so is the ragged border of a survey in the mountains", async () => {
  assert.equal((await read((x, y) => Math.hypot(x - 32, y - 32) < 9 ? NaN : 2)).at(32, 32), 2);
  const { data } = await read((x, y) => isOutside(x, y) ? NaN : 900 + cone(x, y));
  assert.ok(data.every((height) => height > 700));
});

Deno.test("a stretch of cliffs is still a coast, but a survey that climbs from a coast is cut off inland", async () => {
  const cliffs = await read((x, y) => dry(cone)(x, y) + (x > 50 ? 300 : 0));
  assert.ok(cliffs.at(56, 32) < 0);
  const coast = await read((x, y) => isOutside(x, y) || x < 16 ? NaN : 20 * (x - 16));
  assert.ok(coast.at(10, 32) < -10 && coast.at(62, 32) > 600);
});

Deno.test("voids beside a sea floor that the file has continue it", async () => {
  assert.equal((await read((x) => x < 20 ? NaN : -80)).at(0, 0), -80);
});

Deno.test("a sea that is planned on a coarser grid keeps its inlets, in chunks of any size", async () => {
  const fjord: Ground = (x, y) => x < 100 || (y === 9 && x < 500) ? NaN : 3;
  const [whole, cut] = await Promise.all(
    [512, 64].map((chunkSize) => read(fjord, { width: 601, height: 20 }, { chunkSize })),
  );
  assert.ok(whole.at(499, 9) < 0 && whole.at(499, 8) === 3);
  assert.deepEqual(cut.data, whole.data);
});
