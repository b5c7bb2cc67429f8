import { type Mark, noise, preview, render } from "../../../mod.ts";
import { assert } from "../../deps.ts";
import { designOf } from "../../design/support.ts";
import { LIGHT, refusal, said } from "../../folder/worlds.ts";
import { assertNear } from "../../heights/support.ts";
import { tempFolder } from "../../support.ts";
import { correlation, fitted, straightest, tilesFromEdge } from "./support.ts";

const samples = (width: number, height: number, at: (x: number, y: number) => number) => (
  { width, height, data: Array.from({ length: width * height }, (_, i) => at(i % width, Math.floor(i / width))) }
);
/** High ground that runs off every edge. */
const range = () =>
  noise({ x: 0, y: 0, width: 300, height: 180 }, { seed: 3, wavelength: 90, ridged: true, range: [800, 2000] });
/** A cone of 40 samples' radius in a sea of its own, off the middle. */
const CONE = samples(201, 101, (x, y) => Math.max(-30, 200 - 5 * Math.hypot(x - 110, y - 50)));
const BARE = { rivers: false, cliffShare: 0, biomeBeaches: 0, spawnPoints: false } as const;

/** The width and the height of all the land, in tiles. */
function extent({ heights, side }: { heights: Float32Array; side: number }) {
  const land = heights.keys().filter((i) => heights[i] >= 0).toArray();
  return [land.map((i) => i % side), land.map((i) => Math.floor(i / side))].map((places) => new Set(places).size);
}

Deno.test("a range with no sea becomes a playable island", async () => {
  const world = await fitted(await range(), { mapSize: 512 });
  assert.ok(tilesFromEdge(world) > 40 && world.landPercent > 12, `${[tilesFromEdge(world), world.landPercent]}`);
  // The flanks of so smooth a range run straight for up to 0.15. The frame's sides are 0.48 and 0.8.
  assert.ok(straightest(world) < 0.2, `${straightest(world)}`);
  assert.equal(world.playability!.spawnPoints.length, 3);
  assert.ok(world.playability!.flatPercent > 40 && world.playability!.flatPercent < 90);
  assert.match(world.said, /with the sea at 9\d\d.*A tile stands for 21.9 m/);
});

Deno.test("an island is true inland, and the same in chunks of any size", async () => {
  const source = await range();
  const world = await fitted(source, BARE);
  assert.ok(correlation(world, source, 25.5) > 0.95, `${correlation(world, source, 25.5)}`);
  assert.deepEqual((await fitted(source, BARE, { chunkSize: 48 })).heights, world.heights);
});

Deno.test("a place with sea all round keeps its own coast, and a sea level or height scale holds", async () => {
  const own = await fitted(CONE, BARE);
  for (const tiles of extent(own)) assertNear(tiles, 80 * 204 / 200, 2);
  const told = await fitted(CONE, { ...BARE, seaLevel: 100, heightScale: 0.2 });
  for (const tiles of extent(told)) assertNear(tiles, 40 * 204 / 200, 2);
  assertNear(told.highest.height, 200, 4);
});

Deno.test("a plain gets a coast too, and its survey's noise does not become hills", async () => {
  const plain = await fitted(samples(200, 200, (x, y) => 50 + x / 50 + (x * y) % 3 / 10), BARE);
  assert.ok(plain.landPercent > 20 && tilesFromEdge(plain) > 25 && plain.highest.height < 40);
});

Deno.test("land, sea, lowland and mountains change an island near them, and nowhere else", async () => {
  const source = await range();
  const marks: Mark[] = [
    { kind: "land", points: [[0.3, 0.86], [0.6, 0.86]], width: 0.1 },
    { kind: "mountains", points: [[0.4, 0.14], [0.6, 0.14]], width: 0.08 },
    { kind: "sea", points: [[0.3, 0.3], [0.3, 0.7]], width: 0.06 },
    { kind: "lowland", points: [[0.7, 0.5]], width: 0.08 },
  ];
  const before = await fitted(source, BARE), after = await fitted(source, { ...BARE, design: designOf(...marks) });
  const both = (east: number, south: number) => [before.at(east, south), after.at(east, south)];
  for (const south of [0.86, 0.14]) assert.deepEqual(both(0.5, south).map(Math.sign), [-1, 1]);
  const strait = [0.4, 0.45, 0.5, 0.55, 0.6].map((south) => both(0.3, south));
  assert.ok(strait.some(([was]) => was > 0) && strait.every(([, is]) => is < 0));
  const [high, low] = both(0.7, 0.5);
  assert.ok(low >= 0 && low < high, `${[high, low]}`);
  assert.equal(after.at(0.5, 0.5), before.at(0.5, 0.5));
});

Deno.test("crop keeps proportions and takes the middle, and stretch does not", async () => {
  const cropped = await fitted(CONE, { ...BARE, fit: "crop" });
  for (const tiles of extent(cropped)) assertNear(tiles, 80 * 2.55, 3);
  assertNear(cropped.highest.x, 60 * 2.55, 2);
  const stretched = await fitted(CONE, { ...BARE, fit: "stretch" });
  const [across, down] = extent(stretched);
  assertNear(down / across, 2, 0.05);
  assert.match(stretched.said, /stretched 1.99 times/);
});

Deno.test("a fit that enlarges over 16 times says that it blurs", async () => {
  const hill = (side: number) => samples(side, side, (x, y) => 40 - 5 * Math.hypot(x - 7, y - 7));
  assert.match((await fitted(hill(15), { ...BARE, fit: "crop" })).said, /warning: .*17.1 times, so it will be blurred/);
  assert.doesNotMatch((await fitted(hill(16), { ...BARE, fit: "crop" })).said, /blurred/);
});

Deno.test("a fit that cannot be made says why", async () => {
  await assert.rejects(fitted(CONE, { fit: "isle" as "island" }), refusal(/fit must be .*stretch.*crop.*island/));
  await assert.rejects(fitted(samples(9, 9, () => 7), {}), refusal(/cannot be an island: every sample of it is 7/));
  await assert.rejects(fitted(CONE, { seaLevel: 300 }), refusal(/rises only to 200, so there is no island/));
  using temp = tempFolder();
  const options = { ...LIGHT, out: temp.path };
  await assert.rejects(render({ fit: "crop", heightmap: "a", rockmap: "b" }, options), refusal(/heights are final/));
  assert.match(said(await preview({ mapSize: 256, fit: "island" }, options)), /warning: .*no heightmap to fit/);
});
