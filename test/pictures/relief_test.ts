import { whole } from "../../src/grid/rect.ts";
import { overheadPicture, reliefPicture } from "../../src/pictures/relief.ts";
import { tileWord } from "../../src/wurm/mesh.ts";
import { GROUND } from "../../src/wurm/tiles.ts";
import { assert } from "../deps.ts";
import { layerOf } from "../terrain/support.ts";
import { blueness, brightness, drawn } from "./drawing.ts";

type Field = (x: number, y: number) => number;

function scene(size: number, heightAt: Field, typeAt: Field = () => GROUND.rock) {
  let highest = -Infinity;
  const top = layerOf("i32", size, size, (x, y) => {
    highest = Math.max(highest, heightAt(x, y));
    return tileWord(typeAt(x, y), 0, heightAt(x, y));
  });
  return { top, highest };
}

const relief = (size: number, heightAt: Field, typeAt?: Field) =>
  drawn(reliefPicture, scene(size, heightAt, typeAt), whole({ width: size, height: size }));

const hill: Field = (x, y) => Math.max(0, Math.round(400 - 20 * Math.hypot(x - 32, y - 32)));

Deno.test("map.png has no black band, whether its edges are sea, shore or mountain", () => {
  const terrains: Field[] = [() => -500, () => 0, () => 3000, (_, y) => 100 * y - 500, (_, y) => 3000 - 100 * y];
  for (const heightAt of terrains) assert.ok(Math.min(...relief(40, heightAt).flat().map(brightness)) > 60);
});

Deno.test("water is blue, and darkens with depth", () => {
  const colours = [1, 20, 60, 150, 300, 500, 1400].map((depth) => relief(8, () => -depth, () => GROUND.dirt)[4][4]);
  assert.ok(colours.every((colour) => blueness(colour) > 0));
  for (let i = 1; i < colours.length; i++) assert.ok(brightness(colours[i]) < brightness(colours[i - 1]), `step ${i}`);
});

Deno.test("a hill's west side is lit and its east side is shaded", () => {
  const rows = relief(64, hill);
  const [west, level, east] = [rows[27][22], rows[27][2], rows[27][42]].map(brightness);
  assert.ok(west > level + 20 && level > east + 20, `${west}, ${level}, ${east}`);
});

Deno.test("a hill is shaded the same on a map of any size, whatever else is on it", () => {
  const larger = scene(512, (x, y) => x > 400 && y > 400 ? 9000 : hill(x, y));
  assert.deepEqual(drawn(reliefPicture, larger, whole({ width: 64, height: 64 })), relief(64, hill));
});

const isLava = (colour: number) => blueness(colour) < -50;

Deno.test("a tile is drawn a pixel higher for each 40 of its height, and water is level", () => {
  const lavaRow = (height: number) =>
    relief(40, () => height, (_, y) => y === 30 ? GROUND.lava : GROUND.snow).findIndex((row) => isLava(row[20]));
  assert.deepEqual([0, 400, 800].map(lavaRow), [30, 20, 10]);
  const sea = relief(40, (_, y) => y < 30 ? -2000 : 0);
  assert.equal(sea.findIndex((row) => blueness(row[20]) < 20), 30);
});

Deno.test("nearer ground hides what is behind it", () => {
  const lavaShows = (ridge: number) =>
    relief(40, (_, y) => y === 30 ? ridge : 0, (_, y) => y === 22 ? GROUND.lava : GROUND.rock).flat().some(isLava);
  assert.deepEqual([lavaShows(200), lavaShows(400)], [true, false]);
});

Deno.test("a part of map.png is the same drawn alone, with the hills and shadows that reach into it", () => {
  const steep: Field = (x, y) => 4 * hill(x, y) - 100;
  const part = { x: 45, y: 5, width: 13, height: 21 };
  const expected = relief(64, steep).slice(5, 26).map((row) => row.slice(45, 58));
  assert.deepEqual(drawn(reliefPicture, scene(64, steep), part), expected);
});

Deno.test("high land at the south edge stands on plain earth, and is not smeared down the picture", () => {
  const rows = relief(40, () => 400, (x) => x % 2 ? GROUND.lava : GROUND.snow);
  assert.deepEqual([28, 29, 30, 39].map((y) => new Set(rows[y]).size), [2, 2, 1, 1]);
});

/** Grass on a block 300 high, in a sea. Its faces are one tile wide. */
function mesa() {
  const heightAt: Field = (x, y) => Math.max(Math.abs(x - 32), Math.abs(y - 32)) <= 10 ? 300 : -4;
  const isFace = (x: number, y: number) => new Set([0, 1, 2, 3].map((k) => heightAt(x + k % 2, y + (k >> 1)))).size > 1;
  return scene(64, heightAt, (x, y) => isFace(x, y) ? GROUND.cliff : GROUND.grass);
}

const isStone = (colour: number) => colour >> 16 >= (colour >> 8 & 255) && brightness(colour) > 150;

Deno.test("a cliff shows as stone whichever way it faces, in map.png and from straight above", () => {
  const all = whole({ width: 64, height: 64 });
  const stoneOnEachSide = (rows: number[][]) => {
    const column = rows.map((row) => row[32]);
    const halves = [column.slice(0, 28), column.slice(28), rows[28].slice(0, 32), rows[28].slice(32)];
    return halves.map((half) => half.filter(isStone).length);
  };
  assert.deepEqual(stoneOnEachSide(drawn(reliefPicture, mesa(), all)), [3, 8, 1, 1]);
  assert.deepEqual(stoneOnEachSide(drawn(overheadPicture, { ...mesa(), spacing: 1 }, all)), [1, 1, 1, 1]);
});

Deno.test("a cliff that faces north is the same in a part of map.png that ends just above its brink", () => {
  const rows = drawn(reliefPicture, mesa(), whole({ width: 64, height: 64 }));
  for (let height = 10; height < 18; height++) {
    assert.deepEqual(drawn(reliefPicture, mesa(), whole({ width: 64, height })), rows.slice(0, height));
  }
});
