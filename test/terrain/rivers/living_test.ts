import { type Mark, type River, type Surface, tileName } from "../../../mod.ts";
import { assert } from "../../deps.ts";
import { designOf } from "../../design/support.ts";
import { pieces } from "../../shape/landforms.ts";
import { DOWNS, downsWith, headOfNavigation, RIVER, SIDE } from "../earthworks/support.ts";
import { surfaceAndRivers } from "../local.ts";
import { assertSailable, draughts, lakesOf, widthsOf } from "./support.ts";

const RIVERLANDS = { style: "riverlands", mapSize: 1024, heightSeed: 2, forestCover: 0 } as const;
let made: ReturnType<typeof surfaceAndRivers>;
const riverlands = () => made ??= surfaceAndRivers(RIVERLANDS);

const heightAt = ({ heights, width }: Surface, x: number, y: number) => heights[Math.round(y) * width + Math.round(x)];
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];
const hasSpring = ({ leaves }: River) => leaves === undefined;

Deno.test("a small boat gets from every spring to the sea", async () => {
  const { rivers, surface } = await riverlands();
  assert.ok(rivers.filter(hasSpring).length > 15);
  assertSailable(rivers, surface, "riverlands");
});

Deno.test("a river is a brook at its spring, and then has pools and narrows", async () => {
  const { rivers, surface } = await riverlands();
  const widths = rivers.filter(hasSpring).map((river) => widthsOf(river, surface));
  assert.ok(median(widths.map((along) => along[3])) <= 2.5);
  const swings = widths.flatMap((along) =>
    along.slice(40, -10).map((width, k) => Math.abs(2 * width / (along[k + 30] + along[k + 50]) - 1))
  );
  assert.ok(swings.length > 100 && median(swings) > 0.15, `${median(swings)}`);
});

Deno.test("above a spring a dry gully climbs the valley", async () => {
  const { rivers, surface } = await riverlands();
  const gullies = rivers.flatMap(({ gully }) => gully && gully.x.length > 10 ? gully : []);
  assert.ok(gullies.length >= 5);
  const isGully = gullies.flatMap(({ x, y }) =>
    Array.from({ length: x.length >> 1 }, (_, n) => {
      const k = (x.length >> 2) + n;
      const aside = (side: number) =>
        heightAt(surface, x[k] + side * (y[k + 1] - y[k]), y[k] - side * (x[k + 1] - x[k]));
      return aside(0) >= 0 && aside(0) < Math.min(aside(-1.5), aside(1.5));
    })
  );
  const share = isGully.filter(Boolean).length / isGully.length;
  assert.ok(share > 0.7, `${share}`);
});

Deno.test("the inside of a bend is sandier and lower than the outside", async () => {
  const { rivers, surface } = await riverlands();
  const banks = rivers.flatMap(({ x, y, width, bends, mouth }) =>
    Array.from({ length: mouth }, (_, k) => k).filter((k) => k > 0 && Math.abs(bends![k]) > 0.7).map((k) => {
      const dx = x[k + 1] - x[k - 1], dy = y[k + 1] - y[k - 1];
      const way = Math.sign(bends![k]) * (width[k] / 2 + 2.5) / Math.hypot(dx, dy);
      return [way, -way].map((side) => Math.round(y[k] + side * dx) * 1024 + Math.round(x[k] - side * dy));
    })
  );
  const [inner, outer] = [0, 1].map((side) => ({
    height: median(banks.map((pair) => surface.heights[pair[side]])),
    sand: banks.filter((pair) => tileName(surface.types[pair[side]]) === "sand").length / banks.length,
  }));
  assert.ok(inner.height < 0.6 * outer.height && inner.sand > 0.4 && outer.sand < 0.15, JSON.stringify([inner, outer]));
});

Deno.test("the land has lakes that boats can reach, river islands, and a delta of low marshy islands", async () => {
  const { rivers, surface } = await riverlands();
  const draught = draughts(surface);
  const lakes = lakesOf(surface, 10).filter(([tile]) => draught(tile % 1024, tile >> 10) >= 5);
  assert.ok(lakes.length >= 3, `${lakes.length} lakes`);

  const islands = pieces(1024, (i) => surface.heights[i] >= 0).filter(({ length }) => length > 30 && length < 3000);
  const beside = (arms: River[]) =>
    islands.filter((island) =>
      arms.some(({ x, y }) => {
        const k = x.length >> 1;
        return island.some((i) => Math.hypot(i % 1024 - x[k], (i >> 10) - y[k]) < 7);
      })
    );
  assert.ok(beside(rivers.filter(({ leaves, silt }) => leaves !== undefined && !silt)).length >= 1);
  const delta = beside(rivers.filter(({ leaves, silt }) => leaves !== undefined && silt))
    .filter((island) => island.every((i) => surface.heights[i] <= 40));
  assert.ok(delta.length >= 3, `${delta.length} islands`);
  assert.ok(delta.flat().filter((i) => tileName(surface.types[i]) === "marsh").length > delta.flat().length / 3);
});

Deno.test("a drawn river winds about its stroke, and can be sailed from its first point", async () => {
  const design = designOf(RIVER);
  const { rivers: [{ x, y, mouth }], surface } = await surfaceAndRivers({ ...DOWNS, design });
  const strays = Array.from(x.subarray(0, mouth), (east) => east - SIDE / 2);
  assert.ok(
    Math.min(...strays) < -5 && Math.max(...strays) > 5 && strays.every((way) => Math.abs(way) < 25),
    `${strays}`,
  );
  assert.deepEqual([x[0], Math.round(y[0])], [SIDE / 2, 51]);
  assert.ok(headOfNavigation(surface.heights) <= 52);
});

Deno.test("a lake mark on high ground is open water in a basin, of about its size, in classic too", async () => {
  const lake: Mark = { kind: "lake", points: [[0.25, 0.3]], width: 0.2 };
  const area = Math.PI * (0.1 * SIDE) ** 2;
  for (const style of ["continents", "classic"] as const) {
    const { heights } = await downsWith([lake], { style });
    const middle = 77 * SIDE + 64;
    const water = pieces(SIDE, (i) => heights[i] < 0).find((piece) => piece.includes(middle))!;
    assert.ok(heights[middle] < -30 && water.length > 0.8 * area && water.length < 1.4 * area, `${water.length}`);
    const shore = water.filter((i) => [1, -1, SIDE, -SIDE].some((step) => heights[i + step] >= 0));
    const radii = shore.map((i) => Math.hypot(i % SIDE - 64, Math.floor(i / SIDE) - 77));
    assert.ok(Math.max(...radii) > 1.5 * Math.min(...radii), "it is round");
    assert.ok(shore.every((i) => Math.max(heights[i + 1], heights[i - 1], heights[i + SIDE], heights[i - SIDE]) < 20));
  }
});

Deno.test("the smallest lake mark holds water, the largest leaves a shore, and one at sea is named", async () => {
  const at = (x: number, y: number, width: number): Mark => ({ kind: "lake", points: [[x, y]], width });
  const small = await downsWith([at(0.25, 0.3, 0.0001), at(0.5, 0.96, 0.05)]);
  assert.ok(small.heights[77 * SIDE + 64] < 0);
  assert.match(small.messages.map(({ text }) => text).join(), /design's mark 2 makes no lake: the ground there is sea/);
  const { heights } = await downsWith([at(0.5, 0.5, 2)]);
  const column = Array.from({ length: SIDE }, (_, y) => heights[y * SIDE + 60] < 0 ? "~" : "#").join("");
  assert.match(column, /^~{150,}#+~+$/);
});
