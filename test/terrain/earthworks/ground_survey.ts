import { generate, type Mark, type Message, saveWorld } from "../../../mod.ts";
import { heightOf, typeOf } from "../../../src/wurm/mesh.ts";
import { assert } from "../../deps.ts";
import { designed, designOf, ring } from "../../design/support.ts";
import { FAST, revised, wordsIn, writeZones } from "../../revise/played.ts";
import { tempFolder } from "../../support.ts";
import { surfaceAndRivers } from "../local.ts";
import { damsIn, DOWNS, downsWith, headOfNavigation, MARSH, RIVER, SIDE, WALLED, wallsOf } from "./support.ts";

Deno.test("a generated river stays open through a hill and a site, and only a stroke from bank to bank dams it", async () => {
  const settings = { style: "riverlands", heightSeed: 1, mapSize: 512 } as const;
  const { rivers } = await surfaceAndRivers(settings);
  const { x, y, mouth } = rivers.reduce((longest, river) => river.mouth > longest.mouth ? river : longest);
  const k = mouth >> 1;
  const step = Math.hypot(x[k + 1] - x[k], y[k + 1] - y[k]);
  const across = (tiles: number) =>
    [(x[k] - tiles * (y[k + 1] - y[k]) / step) / 512, (y[k] + tiles * (x[k + 1] - x[k]) / step) / 512] as const;
  const outcome = async (...marks: Mark[]) => {
    const messages: Message[] = [];
    const design = designOf(...marks);
    const { surface } = await surfaceAndRivers({ ...settings, design }, { onMessage: (one) => messages.push(one) });
    const depthAt = (n: number) => -surface.heights[Math.round(y[n]) * 512 + Math.round(x[n])];
    return { isOpen: x.every((_, n) => n > mouth || depthAt(n) >= 5), dams: damsIn(messages).length };
  };
  assert.deepEqual(
    await outcome(
      { kind: "flatten", height: 60, points: [across(0)], width: 0.06 },
      { kind: "raise", by: 300, points: [across(0)], width: 0.04 },
      { kind: "raise", by: 100, points: [across(-40), across(40)], width: 0.02 },
    ),
    { isOpen: true, dams: 0 },
  );
  assert.deepEqual(await outcome({ kind: "raise", by: 100, points: [across(-14), across(14)], width: 0.01 }), {
    isOpen: false,
    dams: 1,
  });
});

Deno.test("classic lets a site dam a river, and warns", async () => {
  const site: Mark = { kind: "flatten", height: 30, points: [[0.5, 0.6]], width: 0.1 };
  const { messages } = await downsWith([RIVER, site], { style: "classic", waterHeight: 500, erosionFracture: 0 });
  assert.deepEqual(damsIn(messages).map(({ mark }) => mark), [2]);
});

Deno.test("a render scales the marks that have a forSize, and a note names the others", async () => {
  const disc = { kind: "raise", by: 400, width: 0.05 } as const;
  const design = designOf({ ...disc, points: [[0.1, 0.1]], forSize: 1024 }, { ...disc, points: [[0.9, 0.9]] });
  const notes: string[] = [];
  const settings = { style: "continents", heightSeed: 1, mapSize: SIDE, design } as const;
  const { surface } = await surfaceAndRivers(settings, { onMessage: ({ text }) => notes.push(text) });
  const { heights } = await designed(designOf());
  assert.deepEqual([25, 230].map((at) => surface.heights[at * SIDE + at] - heights[at * SIDE + at]), [100, 400]);
  assert.match(notes.join("\n"), /8\.0 times as high at size 4096 as at 256, .* design's mark 2 are not scaled/);
});

Deno.test("in a revision", async (t) => {
  using folder = tempFolder();
  const run = { backend: "cpu", threads: 1 } as const;
  await saveWorld(await generate({ ...DOWNS, design: designOf(RIVER) }, run), folder.file("old"), FAST);
  writeZones(folder.file("old"), "INSERT INTO VILLAGES VALUES (1, 50, 54, 180, 184, 0);");
  const old = wordsIn(folder.file("old"));
  const revisedBy = async (marks: Parameters<typeof revised>[1], options = {}) => {
    const { words, messages } = await revised(folder.path, marks, options);
    return { words, messages, heights: words.top_layer.map(heightOf), types: words.top_layer.map(typeOf) };
  };

  await t.step("walls are bare, and ground that is only lifted keeps its soil", async () => {
    const world = await revisedBy(WALLED);
    assert.ok(wallsOf(world).walls.length > 400);
    assert.deepEqual(wallsOf(world).covers, []);
    const soil = ({ top_layer, rock_layer }: typeof old, i: number) => heightOf(top_layer[i]) - heightOf(rock_layer[i]);
    const isAway = (i: number) => heightOf(old.top_layer[i]) === world.heights[i] && i > 0.7 * SIDE * SIDE;
    const unchanged = [...ring(SIDE, [0.2, 0.2], 0, 0.04), ...old.top_layer.keys().filter(isAway)];
    assert.ok(unchanged.every((i) => soil(world.words, i) === soil(old, i)));
  });

  await t.step("so are a river's gorge, and the sides of the pit that a deed is left in", async () => {
    // These downs are too low for a gorge that the usual slopes could not turf.
    const gorge = await revisedBy({
      cliffRatio: 4,
      design: designOf({ kind: "river", points: [[0.02, 0.1], [0.02, 0.3]] }),
    });
    const pit = await revisedBy([{ kind: "raise", by: 900, points: [[0.2, 0.71]], width: 0.2 }]);
    assert.ok(wallsOf(pit).walls.includes(182 * SIDE + 59) || wallsOf(pit).walls.includes(182 * SIDE + 61));
    assert.deepEqual(wallsOf(pit).covers, []);
    const steepest = ring(SIDE, [0.09, 0.2], 0, 0.03).filter((i) => gorge.heights[i + 1] - gorge.heights[i] > 20);
    assert.ok(steepest.length > 10);
    assert.ok(steepest.every((i) => heightOf(gorge.words.rock_layer[i + 1]) === gorge.heights[i + 1]));
  });

  await t.step("an old river stays open through a site and a soft edge, at any chunk size", async () => {
    const marks: Mark[] = [
      { kind: "flatten", points: [[0.5, 0.65]], width: 0.2 },
      { kind: "raise", by: 400, points: [[0.6, 0.45]], width: 0.05, softness: 0.15 },
      MARSH,
    ];
    const { heights, messages, words } = await revisedBy(marks);
    assert.ok(headOfNavigation(heights) < 0.22 * SIDE);
    assert.deepEqual(damsIn(messages), []);
    assert.ok(ring(SIDE, [0.2, 0.5], 0, 0.04).every((i) => heights[i] < 10));
    const { words: inPieces } = await revisedBy(marks, { chunkSize: 64 });
    for (const name of ["top_layer", "rock_layer"] as const) {
      assert.equal(words[name].findIndex((word, i) => word !== inPieces[name][i]), -1, name);
    }
  });

  await t.step("a mark that closes one is named with the place", async () => {
    const { messages } = await revisedBy([MARSH, { kind: "raise", by: 100, points: [[0.5, 0.5]], width: 0.08 }]);
    const [{ mark, x, y }, ...others] = damsIn(messages);
    assert.ok(mark === 2 && Math.hypot(x - 128, y - 128) < 14 && others.length === 0);
  });
});
