import { inspect, install, render, revise } from "../../mod.ts";
import { heightOf } from "../../src/wurm/mesh.ts";
import { GROUND } from "../../src/wurm/tiles.ts";
import { assert } from "../deps.ts";
import { fc } from "../packages.ts";
import { anyMark } from "../design/any_mark.ts";
import { designOf } from "../design/support.ts";
import { alter, writeTemplate } from "../install/template.ts";
import { tempFolder } from "../support.ts";
import { FAST, MESHES, saveWords, SIDE, tilesOf, wordsIn } from "./played.ts";
import { oreShares } from "./worlds.ts";

const ORES = { iron: 8, tin: 4, glimmersteel: 4 };
const place = fc.record({ x: fc.integer({ min: 40, max: 200 }), y: fc.integer({ min: 40, max: 200 }) });

const anyRevision = fc.record({
  style: fc.constantFrom("continents", "riverlands", "highlands", "archipelago"),
  heightSeed: fc.integer({ min: 1, max: 1000 }),
  isOurs: fc.boolean(),
  places: fc.tuple(place, place, place, place, place),
  marks: fc.array(anyMark, { minLength: 1, maxLength: 6 }),
  oreSeed: fc.constantFrom(0, 7),
});

/** Its island is held down beside what is kept, where the island's trees would stand under water. */
const HELD_DOWN = {
  style: "highlands",
  heightSeed: 994,
  isOurs: true,
  places: [{ x: 198, y: 103 }, { x: 136, y: 195 }, { x: 45, y: 193 }, { x: 178, y: 62 }, { x: 156, y: 42 }],
  marks: [
    { kind: "mountains", height: 2, points: [[0.75, 0.6]], width: 2 },
    { kind: "mountains", height: 2, points: [[0.95, 0.85], [0.51, 0.49], [0.33, 0.72]] },
  ],
  oreSeed: 0,
};

Deno.test("any revision of any world spares what it must, keeps its spawns and its ore, and has no fault", async () => {
  const property = fc.asyncProperty(anyRevision, async ({ style, heightSeed, isOurs, places, marks, oreSeed }) => {
    using temp = tempFolder();
    const [world, server, out] = ["world", "server", "new"].map((name) => temp.file(name));
    const ore = { oreIron: ORES.iron, oreTin: ORES.tin, oreGlimmer: ORES.glimmersteel, oreVeinSize: 4 };
    await render({ style, heightSeed, mapSize: SIDE, landShare: 45, ...ore }, { ...FAST, out: world });
    const { spawnPoints } = await install(world, {
      template: writeTemplate(temp.file("template")),
      out: server,
      threads: 1,
    });
    if (!isOurs) Deno.removeSync(temp.file("server", ".terrane"), { recursive: true });

    const [deed, house, item, player, paving] = places;
    alter(
      server,
      "zones",
      `INSERT INTO VILLAGES (STARTX, STARTY, ENDX, ENDY, DISBANDED) VALUES (${deed.x}, ${deed.y}, ${deed.x + 10}, ${
        deed.y + 10
      }, 0);
      INSERT INTO BUILDTILES VALUES (${house.x}, ${house.y})`,
    );
    alter(server, "items", `INSERT INTO ITEMS (WURMID, POSX, POSY) VALUES (1, ${4 * item.x + 1}, ${4 * item.y + 3})`);
    alter(server, "players", `INSERT INTO POSITION (POSX, POSY) VALUES (${4 * player.x + 2}, ${4 * player.y})`);
    const old = wordsIn(server);
    const road = { ...paving, width: 20, height: 2 };
    for (const i of tilesOf(road)) old.top_layer[i] = GROUND.cobblestone << 24 | old.top_layer[i] & 0xffff;
    saveWords(server, old);

    await revise(server, out, { design: designOf(...marks), oreSeed }, FAST);
    const words = wordsIn(out);
    // A player lands up to 9 m south and east of a spawn point.
    const landings = spawnPoints.map(({ x, y }) => ({ x, y, width: 3, height: 3 }));
    const tiles = [house, item, player].map((tile) => ({ ...tile, width: 1, height: 1 }));
    for (const area of [{ ...deed, width: 11, height: 11 }, road, ...tiles, ...landings]) {
      for (const name of MESHES) assert.ok(tilesOf(area).every((i) => words[name][i] === old[name][i]), name);
      for (const name of ["top_layer", "rock_layer"] as const) {
        assert.ok(tilesOf(area, 1).every((i) => heightOf(words[name][i]) === heightOf(old[name][i])), name);
      }
    }
    assert.ok(landings.flatMap((area) => tilesOf(area, 1)).every((i) => heightOf(words.top_layer[i]) >= 0));

    // Rock that a design moves in or out of reach is not ore that was added or lost.
    const reachable = old.rock_layer.map((word, i) =>
      heightOf(word) < heightOf(words.rock_layer[i]) ? word : words.rock_layer[i]
    );
    // New ore is dealt over all the rock that is in reach now, and its districts lie elsewhere.
    const [before, after] = [old, words].map((each) => oreShares(oreSeed ? each : { ...each, rock_layer: reachable }));
    const isWide = reachable.filter((word) => heightOf(word) > -25).length > 5000;
    for (const name of isWide && !marks.some(({ kind }) => kind === "ore") ? Object.keys(ORES) : []) {
      assert.ok(Math.abs(after(name) - before(name)) <= before(name) / 4, `${name}: ${before(name)} to ${after(name)}`);
    }
    const { findings } = await inspect(out, { threads: 1 });
    assert.deepEqual(findings.filter(({ severity, code }) => severity === "fault" || code === "drowned-tree"), []);
  });
  const numRuns = Number(Deno.env.get("REVISIONS") ?? 12);
  await fc.assert(property, { seed: 1, numRuns, endOnFailure: true, examples: [[HELD_DOWN as never]] });
});
