import { CAVE, GROUND, SPECIES } from "../../../src/wurm/tiles.ts";
import { assert } from "../../deps.ts";
import { codes, drawn, MEADOW, type Patch, reportOn } from "./support.ts";

const ISLAND: Patch = [64, 64, 128, 128, MEADOW];

Deno.test("a zone is forest when over a sixth of it is trees, and bushes do not count", async () => {
  const planted = (x: number, y: number, count: number, type: number): Patch[] => [
    [x, y, 64, count >> 6, { type }],
    [x, y + 63, count & 63, 1, { type }],
  ];
  const tooFew = [...planted(64, 64, 682, SPECIES.oak), ...planted(128, 64, 4000, SPECIES.rose)];
  // A thick wood of 1600 trees, but a quarter in each of four zones.
  const none = await reportOn(drawn(256, ISLAND, ...tooFew, [44, 172, 40, 40, { ...MEADOW, type: SPECIES.fir }]));
  assert.deepEqual([none.forestZones, codes(none, "warning").includes("no-forest")], [0, true]);
  const one = await reportOn(drawn(256, ISLAND, ...planted(128, 128, 683, SPECIES.pine)));
  assert.deepEqual([one.forestZones, codes(one, "warning").includes("no-forest")], [1, false]);
});

Deno.test("what is too deep to dig or mine is lacking, and its finding names the mark that would help", async () => {
  const report = await reportOn(drawn(
    256,
    ISLAND,
    [60, 100, 1, 1, { height: -4, type: GROUND.clay }],
    [60, 101, 1, 1, { height: -5, type: GROUND.tar }],
    [60, 102, 1, 1, { height: -14, cave: CAVE.tin }],
    [60, 103, 1, 1, { height: -15, cave: CAVE.iron }],
  ));
  assert.deepEqual(["clay", "tar", "tin", "iron"].map((name) => report.lacks.includes(name)), [
    false,
    true,
    false,
    true,
  ]);
  assert.ok(report.spawnPoints.every(({ distances }) => distances.iron === null && distances.clay !== null));
  const about = (wanted: string) => report.findings.find(({ code }) => code === wanted)!;
  assert.deepEqual([about("no-iron").severity, about("no-rock-salt").severity], ["warning", "note"]);
  assert.equal(about("no-rock-salt").edit, "terrane revise with an ore mark of rockSalt with extra");
  assert.ok(report.findings.every(({ raise, lower }) => raise.length + lower.length === 0), "no settings made it");
});

Deno.test("boats need a depth of 5 and ships 20, in the border band as elsewhere", async () => {
  const depths = [4, 5, 19, 20].map((depth, i): Patch => [64 * i, 0, 64, 256, { height: -depth }]);
  const shoals = await reportOn(drawn(256, ...depths));
  // The band is 34,560 tiles, of which 12,160 are in each outer quarter of the map.
  assert.deepEqual([shoals.water, shoals.border], [
    { boatPercent: 75, shipPercent: 25 },
    { boatPercent: 64.8148, shipPercent: 35.1852 },
  ]);
  assert.deepEqual(codes(shoals, "warning"), ["no-spawn-site", "shallow-border"]);
  assert.deepEqual(codes(shoals, "note"), ["shallow-water"]);

  const inside = await reportOn(drawn(256, [40, 40, 176, 176, MEADOW]));
  assert.deepEqual(inside.border, { boatPercent: 100, shipPercent: 100 });
  const reef = await reportOn(drawn(256, [216, 100, 1, 1, { height: -19 }]));
  assert.deepEqual(codes(reef, "note"), ["shallow-border"]);
});

Deno.test("land is flat up to a slope of 20", async () => {
  const sloping = (slope: number) => reportOn(drawn(256, [64, 64, 100, 100, { height: (x, y) => slope * (x + y) }]));
  const gentle = await sloping(20);
  const steep = await sloping(21);
  // The tiles along the south and east shores run down into the sea.
  assert.deepEqual([gentle.flatPercent, steep.flatPercent], [98.01, 0]);
  assert.deepEqual([gentle, steep].map((report) => codes(report, "warning").includes("steep-land")), [false, true]);
});

Deno.test("a long way to a resource, and much land beyond the sea, are noted", async () => {
  const islands: Patch[] = [[50, 50, 100, 100, MEADOW], [360, 360, 90, 90, MEADOW]];
  const report = await reportOn(drawn(512, ...islands, [460, 60, 1, 1, { ...MEADOW, type: GROUND.clay }]));
  const text = report.findings.map(({ code, message }) => `${code}: ${message}`).join("\n");
  assert.match(text, /^far-from-clay: The way to clay is \d{3} tiles for /m);
  assert.match(text, /^divided-land: 45% of the land takes a boat/m);
  assert.doesNotMatch(text, /far-from-(water|tar)/);
});
