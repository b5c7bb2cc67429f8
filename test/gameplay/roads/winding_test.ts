import type { Passage } from "../../../src/design/works.ts";
import { buildOf } from "../../../src/gameplay/roads/routes.ts";
import { holds } from "../../../src/grid/rect.ts";
import { heightOf } from "../../../src/wurm/mesh.ts";
import { GROUND } from "../../../src/wurm/tiles.ts";
import { assert } from "../../deps.ts";
import { fc } from "../../packages.ts";
import { type Ground, hills, layOn, SIDE, winding, withRiver } from "./ground.ts";
import { placeOf, tilesOf, type Words } from "./support.ts";
import { bridgeFaults, cornerHeights, lostToBoats, pavingFaults, slides, slopeOf } from "./travel.ts";

/** Asserts that whatever was laid is sound. */
async function laid(...args: Parameters<typeof layOn>) {
  const result = await layOn(...args);
  const { before, after, crossings } = result;
  const bridges = crossings.filter(({ kind }) => kind === "bridge");
  assert.deepEqual(pavingFaults(after), []);
  assert.deepEqual(lostToBoats(before, after), []);
  assert.deepEqual(bridges.flatMap((bridge) => bridgeFaults(after, bridge)), []);
  return { ...result, bridges, paved: tilesOf(after, GROUND.cobblestone) };
}

const VALLEY = withRiver(() => 90);
const heightAt = ({ side, top }: Words, x: number, y: number) => heightOf(top[y * side + x]);

Deno.test("on a plain a road bends, and is hardly longer for it", async () => {
  const lane = winding({}, [20, 100], [236, 100]);
  const { after, paved } = await laid(() => 50, [lane]);
  assert.ok(slides(after, 2, lane.points));
  const rows = Map.groupBy(paved, (i) => placeOf(after, i).y);
  assert.ok(rows.size >= 7 && [...rows.values()].every((row) => row.length < 120));
  assert.ok(paved.length < 1.15 * 2 * 216);
});

Deno.test("a road is as wide as its lanes and no wider, on a diagonal too", async () => {
  for (const lanes of [1, 3, 4]) {
    const lane = winding({ lanes }, [30, 30], [110, 105], [30, 190]);
    const { after } = await laid(hills(2, 100, 300), [lane]);
    assert.ok(slides(after, lanes, lane.points), `${lanes} lanes`);
    assert.ok(!slides(after, lanes + 1, lane.points), `${lanes} lanes`);
  }
});

Deno.test("a road is steep only where that saves a long way round", async () => {
  const slopesOn = async (rise: number) => {
    const lane = winding({}, [128, 200], [128, 100]);
    const { after, paved } = await laid((x, y) => Math.abs(x - 128) > 4 ? -9 : 20 + rise * (SIDE - y), [lane]);
    assert.ok(slides(after, 2, lane.points));
    return paved.map((i) => slopeOf(after, i));
  };
  assert.ok(Math.max(...await slopesOn(21)) > 20);
  assert.ok(Math.max(...await slopesOn(16)) <= 20);
});

Deno.test("a road fords a river at −6, and a later one shares the ford", async () => {
  const lanes = [
    { ...winding({ lanes: 3 }, [80, 120], [180, 120]), name: "High Street" },
    winding({}, [70, 150], [190, 140]),
  ];
  const { after, paved, crossings, warnings } = await laid(VALLEY, lanes);
  assert.deepEqual(warnings, []);
  assert.ok(slides(after, 3, lanes[0].points) && slides(after, 2, lanes[1].points));
  assert.deepEqual(crossings.map(({ kind, name, lanes }) => [kind, name, lanes]), [["ford", "High Street", 3]]);
  const [{ ends, span }] = crossings;
  assert.ok(ends.every(({ x, y, height }) => height > 0 && height === heightAt(after, x, y)));
  assert.equal(paved.filter((i) => cornerHeights(after, i).every((height) => height === -6)).length, 3 * (span - 2));
});

Deno.test("a bridge gets abutments and no paving between them, and carts get a ford beside it", async () => {
  const lanes = [winding({ crossing: "bridge", lanes: 4 }, [80, 120], [180, 120]), winding({}, [80, 124], [180, 124])];
  for (const bank of [3, 60]) {
    const { after, crossings, bridges } = await laid(withRiver(() => 90, { bank }), lanes.slice(0, 1));
    assert.equal(crossings.length, 1);
    assert.ok(slides(after, 4, lanes[0].points, bridges) && !slides(after, 1, lanes[0].points));
  }
  const { after, crossings } = await laid(VALLEY, lanes);
  assert.deepEqual(crossings.map(({ kind }) => kind), ["bridge", "ford"]);
  assert.ok(slides(after, 2, lanes[1].points));
});

Deno.test("a long way round is warned of with its cause", async () => {
  const lake: Ground = (x, y) => Math.hypot((x - 128) / 28, (y - 128) / 100) < 1 ? -40 : 30;
  const ridge: Ground = (x, y) => y < 30 ? 30 : Math.max(30, 3000 - 150 * Math.abs(x - 128));
  const cases = [
    [
      (x, y) => y < 20 ? 90 : VALLEY(x, y),
      "none",
      'a river that crossing: "none" keeps it from crossing',
      "a ford or a bridge",
    ],
    [
      (x, y) => y < 20 ? 90 : withRiver(() => 90, { width: 20, depth: 140 })(x, y),
      "ford",
      "a river with no place for a ford nearby",
      "a bridge",
    ],
    [lake, "ford", "a lake", "points on one shore"],
    [ridge, "ford", "a range", "a tunnel"],
  ] as const satisfies [Ground, ...string[]][];
  for (const [ground, crossing, cause, help] of cases) {
    const { warnings, crossings } = await laid(ground, [winding({ crossing }, [96, 128], [160, 128])]);
    assert.deepEqual(crossings, []);
    assert.deepEqual(warnings.map((text) => text.replace(/\d+ tiles/, "N tiles")), [
      `the lane: the road is N tiles long for a line of 64, because of ${cause} between point 1 (96, 128) and ` +
      `point 2 (160, 128). Try ${help}`,
    ]);
  }
});

const ISLANDS: Ground = (x, y) => Math.max(-40, Math.min(30, 8 * (58 - Math.hypot(Math.abs(x - 128) - 64, y - 128))));

Deno.test("no ford crosses a strait", async () => {
  const { before, after, warnings } = await laid(ISLANDS, [winding({}, [64, 128], [192, 128])]);
  assert.match(warnings[0], /no road was laid, because point 1 .* and point 2 .* are parted by the sea/);
  assert.deepEqual(after, before);
});

Deno.test("spawns are joined where they share a land mass, with no warning for the others", async () => {
  const spawns = [{ x: 160, y: 128, kingdom: "A" }, { x: 100, y: 128, kingdom: "B" }, { x: 20, y: 128, kingdom: "C" }];
  const { after, warnings, notes } = await laid(ISLANDS, [], { towns: { spawns, build: buildOf(true) } });
  assert.ok(slides(after, 2, spawns.slice(1)));
  assert.deepEqual(warnings, []);
  assert.deepEqual(notes, ["the route from A to B: it is by boat, since the spawns are on different land masses"]);
});

Deno.test("no ford closes players' waterways to large ships, or a canal's approach", async () => {
  const lanes = [winding({}, [80, 120], [180, 120])];
  const dug = withRiver(() => 40, { bends: 0 });
  assert.equal((await laid(dug, lanes)).crossings.length, 1);
  assert.deepEqual((await laid(dug, lanes, { keeps: () => false })).crossings, []);

  const harbour = { x: 110, y: 110, width: 40, height: 20 };
  const revised = await laid(VALLEY, lanes, { keeps: (x, y) => holds(harbour, { x, y }) });
  assert.ok(Math.abs(revised.crossings[0].ends[0].y - 120) > 24);

  const portal = { lip: { x: 128, y: 40, height: -25 }, outward: { x: 0, y: 1 }, forecourt: { x: 128, y: 44 } };
  const canal: Passage = { kind: "canal", lanes: 2, portals: [portal], course: [], length: 0, keeps: [] };
  assert.ok((await laid(VALLEY, lanes, { passages: [canal] })).crossings[0].ends[0].y > 160);
});

Deno.test("a road takes a tunnel, is paved up to both lips, and moves nothing that the tunnel keeps", async () => {
  const ridge: Ground = (x, y) => y < 30 ? 30 : Math.max(30, Math.min(1500, 1230 - 60 * Math.abs(x - 128)));
  const portals = [-1, 1].map((x) => ({
    lip: { x: 128 + 20 * x, y: 150, height: 30 },
    outward: { x, y: 0 },
    forecourt: { x: 128 + 24 * x, y: 150 },
  }));
  const kept = { x: 103, y: 147, width: 50, height: 6 };
  const passages: Passage[] = [{ kind: "tunnel", lanes: 2, portals, course: [], length: 40, keeps: [kept] }];
  const lane = winding({ lanes: 3 }, [60, 170], [200, 140]);
  const { before, after, paved } = await laid(ridge, [lane], { passages });
  for (const k of [0, 1]) assert.ok(slides(after, 2, [lane.points[k], portals[k].lip], [], 2.5));
  assert.ok([107, 148].every((x) => paved.includes(150 * SIDE + x)));
  assert.ok(paved.every((i) => i % SIDE < 108 || i % SIDE >= 148));
  const isSame = (i: number) => heightOf(after.top[i]) === heightOf(before.top[i]) && after.rock[i] === before.rock[i];
  assert.ok(after.top.every((_, i) => !holds({ ...kept, width: 51, height: 7 }, placeOf(after, i)) || isSame(i)));
});

Deno.test("in any valley, each road is either whole and sound or warned of", async () => {
  const place = fc.tuple(fc.nat(SIDE), fc.nat(SIDE));
  const build = fc.record({
    lanes: fc.integer({ min: 1, max: 4 }),
    crossing: fc.constantFrom("ford", "bridge", "none"),
  });
  const roads = fc.array(fc.tuple(build, fc.array(place, { minLength: 2, maxLength: 3 })), {
    minLength: 2,
    maxLength: 5,
  });
  const river = fc.record({ width: fc.integer({ min: 2, max: 30 }), bank: fc.integer({ min: 2, max: 50 }) });
  const property = fc.asyncProperty(
    fc.nat(),
    fc.integer({ min: 20, max: 900 }),
    river,
    roads,
    async (seed, height, river, roads) => {
      const routes = roads.map(([build, places], k) => ({ ...winding(build, ...places), title: `lane ${k}` }));
      const { after, warnings, bridges } = await laid(withRiver(hills(seed, height, 0.7 * height), river), routes);
      for (const { title, points, build: { lanes, crossing } } of routes) {
        const isRefused = warnings.some((text) => text.startsWith(`${title}: no road`));
        assert.ok(isRefused || slides(after, lanes, points, crossing === "bridge" ? bridges : [], 28), title);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 8 });
});
