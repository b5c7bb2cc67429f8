import { install, publish, render, revise } from "../../mod.ts";
import { keptWorks } from "../../src/gameplay/works_file.ts";
import { assert, join } from "../deps.ts";
import { designOf, OCEAN } from "../design/support.ts";
import { copyFolder, LIGHT, namesIn } from "../folder/worlds.ts";
import { writeTemplate } from "../install/template.ts";
import { MARKUP, siteDataIn } from "../publish/worlds.ts";
import { QUICK, tempFolder } from "../support.ts";
import { sharedWorld } from "../worlds.ts";

const { folder: world, works } = await sharedWorld({
  style: "continents",
  heightSeed: 2,
  mapSize: 256,
  design: designOf(
    OCEAN,
    { kind: "land", points: [[0.5, 0.3], [0.5, 0.7]], width: 0.7 },
    { kind: "lowland", points: [[0.5, 0.3], [0.5, 0.7]], width: 0.7 },
    { kind: "raise", points: [[0.3, 0.5], [0.7, 0.5]], width: 0.16, by: 300 },
    { kind: "tunnel", name: MARKUP, points: [[0.6, 0.36], [0.6, 0.64]] },
    { kind: "mine", points: [[0.36, 0.6]] },
  ),
});

const listedIn = (folder: string) => JSON.parse(Deno.readTextFileSync(join(folder, "works.json")));

async function shownFrom(folder: string) {
  using temp = tempFolder();
  await publish(folder, { out: temp.path, threads: 1 });
  const { landmarks } = siteDataIn(temp.path);
  return landmarks.filter(({ kind }: { kind: string }) => kind === "work");
}

Deno.test("a world lists its public works, and the players' map shows them, with no more of a mine than its entrance", async () => {
  assert.deepEqual(works.map(({ kind, name }) => [kind, name]), [["tunnel", MARKUP], ["mine", undefined]]);
  assert.deepEqual(listedIn(world), { format: 1, works });
  const [tunnel, mine] = await shownFrom(world);
  assert.deepEqual([tunnel.name, tunnel.course], [MARKUP, works[0].points]);
  assert.deepEqual([mine.name, mine.course.length], ["Mine", 1]);
});

Deno.test("the list goes with a world into a server, moves with it as it grows, and goes when it is replaced", async () => {
  using temp = tempFolder();
  const [live, grown, replaced] = ["live", "grown", "replaced"].map((name) => temp.file(name));
  await install(world, { template: writeTemplate(temp.file("template")), out: live, threads: 1 });
  assert.deepEqual(listedIn(live).works, works);

  await revise(world, grown, {}, { ...LIGHT, grow: 512, offset: { x: 100, y: 10 } });
  const moved = works.map((work) => ({ ...work, points: work.points.map(({ x, y }) => ({ x: x + 100, y: y + 10 })) }));
  assert.deepEqual(listedIn(grown).works, moved);

  copyFolder(world, replaced);
  await render(QUICK, { ...LIGHT, out: replaced });
  assert.ok(!namesIn(replaced).includes("works.json"));
});

Deno.test("a list that is damaged, or of another map, is named and left off the map", async () => {
  using temp = tempFolder();
  copyFolder(world, temp.file("world"));
  const cases = [
    [`{ "format": 1, "works": [`, /works\.json/],
    [JSON.stringify({ format: 2, works }), /format 2 needs a newer Terrane/],
    [JSON.stringify({ format: 1, works: [{ ...works[1], points: [{ x: 300, y: 1 }] }] }), /from 0 to 255, got 300/],
  ] as const;
  const warnings: string[] = [];
  for (const [text, cause] of cases) {
    Deno.writeTextFileSync(temp.file("world", "works.json"), text);
    assert.deepEqual(await keptWorks(temp.file("world"), 256, (text) => warnings.push(text)), { works: [] });
    assert.match(warnings.pop()!, cause);
  }
});
