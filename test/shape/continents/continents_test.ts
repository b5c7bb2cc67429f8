import { crestsOf } from "../../../src/shape/continents/crests.ts";
import { DIRECTIONS, ridgeCells } from "../../../src/shape/continents/ranges.ts";
import { assert } from "../../deps.ts";
import { continents, layoutOf, SIDE } from "./support.ts";
import { makeShape } from "../../terrain/local.ts";

Deno.test("every ridge link has its reverse, and both cells put the pass between them in one place", () => {
  for (const mapSize of [1024, 8192]) {
    const { ridges } = layoutOf(continents(3, { mapSize })).complete();
    const linksOf = (x: number, y: number) => ridges.links[y * ridges.width + x];
    const ends = (x: number, y: number) => crestsOf(ridges, 5, x, y).map(({ to }) => to);
    let links = 0;
    for (const { x, y } of ridgeCells(ridges)) {
      DIRECTIONS.forEach((step, way) => {
        if (!(linksOf(x, y) >> way & 1)) return;
        links++;
        assert.ok(linksOf(x + step.x, y + step.y) >> (way + 4) % 8 & 1, `(${x}, ${y}) toward ${way}`);
        const theirs = ends(x + step.x, y + step.y);
        assert.ok(
          ends(x, y).some((a) => theirs.some((b) => Math.hypot(a.x - b.x, a.y - b.y, a.height - b.height) < 1e-9)),
        );
      });
    }
    assert.ok(links > 1.4 * ridgeCells(ridges).length && links > 100);
  }
});

Deno.test("with no mountain height, the shape is the same ground without its mountains", async () => {
  const ground = (await makeShape(continents(1, { mountainHeight: 0 }))).data;
  const peaks = (await makeShape(continents(1))).data.map((height, i) => height - ground[i]);
  assert.ok(peaks.every((rise, i) => rise >= 0 && (rise === 0 || ground[i] >= 450)));
  const highest = peaks.reduce((a, b) => Math.max(a, b));
  assert.ok(highest > 1400 && highest < 2600, `${highest}`);
});

Deno.test("the land share is met from 1% to 60%, with no chains or with many", async () => {
  const cases = [{ landShare: 1 }, { landShare: 60 }, { continentChains: 0, peninsulaChains: 0, islandChains: 0 }, {
    continents: 32,
    continentChains: 100,
    islandChains: 500,
  }];
  for (
    const settings of cases.map((more) =>
      continents(2, { mapSize: 512, heightMapMinEdge: 32, dirtDropCount: 0, ...more })
    )
  ) {
    const { data } = await makeShape(settings);
    const percent = 100 * data.filter((height) => height >= 500).length / data.length;
    assert.ok(Math.abs(percent - settings.landShare!) < 1, `${percent}% for ${JSON.stringify(settings)}`);
  }
});

Deno.test("land keeps out of the border when it has no room, and a sea that dirt would fill is warned of", async () => {
  const said: string[] = [];
  const options = { onMessage: ({ text }: { text: string }) => said.push(text) };
  const { data } = await makeShape(continents(1, { landShare: 50, heightMapMinEdge: 300 }), options);
  assert.ok(
    data.every((height, i) =>
      height < 440 || (Math.min(i % SIDE, i / SIDE) >= 300 && Math.max(i % SIDE, i / SIDE) <= SIDE - 300)
    ),
  );
  assert.ok(data.some((height) => height > 500));
  await makeShape(continents(1, { mapSize: 256, heightMapMinEdge: 16, waterHeight: 50 }), options);
  assert.match(said.join(), /no room for a landShare of 50.*60 of dirt will fill much of a sea 50 deep/);
});

Deno.test("on the lattice, a continent keeps its coast and its heights", async () => {
  const settings = { style: "continents", mapSize: SIDE, heightSeed: 2 } as const;
  const [exact, enlarged] = [await makeShape({ ...settings, generator: 4 }), await makeShape(settings)];
  const shore = 500 - 0.8 * 40;
  const gaps = enlarged.data.map((height, i) => Math.abs(height - exact.data[i]));
  const mean = gaps.reduce((sum, gap) => sum + gap) / gaps.length;
  assert.ok(mean > 0 && mean < 1, `${mean}`);
  const moved = enlarged.data.filter((height, i) => height > shore !== exact.data[i] > shore).length;
  assert.ok(moved < 0.001 * SIDE * SIDE, `${moved} tiles`);
});
