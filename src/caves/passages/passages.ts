// Digs a design's tunnels, canals and mines in finished meshes, one after another on the calling thread.
import { clamp } from "../../base/numbers.ts";
import { counted, MIB } from "../../base/text.ts";
import type { Engine } from "../../compute/stage.ts";
import { nextTurn } from "../../compute/sweep.ts";
import { marksOf, type Titled } from "../../design/marks.ts";
import { lengthOf } from "../../design/memory.ts";
import { inTiles } from "../../design/outline.ts";
import type { Passage } from "../../design/works.ts";
import { randomKey } from "../../grid/random.ts";
import { distance, type Point } from "../../grid/rect.ts";
import type { Only } from "../../settings/table.ts";
import type { Meshes } from "../../wurm/mesh.ts";
import { CAVE } from "../../wurm/tiles.ts";
import { miningActionsOf, ORE_SETTINGS } from "../ore.ts";
import { build, type Built, type Setback } from "./build.ts";
import { CourseFinder } from "./course.ts";
import { draftBytes } from "./draft.ts";
import { End } from "./ends.ts";
import { keyOf, placeOf } from "./keys.ts";
import { Line } from "./line.ts";
import { findMine, layVein, MINE_GAUGE } from "./mine.ts";
import { nameOfEnd, noHill, noSlope, refusalFor, shown } from "./refusals.ts";
import { type Gauge, TRAFFIC } from "./rules.ts";
import { Site, type Spares } from "./site.ts";

export const PASSAGE_SETTINGS = [...ORE_SETTINGS, "biomeSeed"] as const;
export type PassageSettings = Only<typeof PASSAGE_SETTINGS>;

/** Of a tunnel's line, in tiles. */
const LENGTH = { least: 4, most: 12000 };
const MOST_TRIES = 10;
/** The user is told of a portal that is more tiles from its point. */
const NOTED_MOVE = 24;

/** The searches, and each tile of a tunnel's line if it has many obstacles. Measured, with some room to spare. */
const BYTES = { searches: 64 * MIB, tile: 26_000 };

/** The most that is held on the calling thread. Passages are dug one at a time, in five drafts. */
export function passageBytes(marks: readonly Titled[], side: number): number {
  const longest = marks.reduce((most, mark) => Math.max(most, lengthOf(mark, side)), 0);
  return 5 * draftBytes(side) + BYTES.searches + BYTES.tile * Math.min(longest, LENGTH.most);
}

interface Dug {
  built: Built;
  ends: readonly End[];
  joinsPlayers?: number;
}

/** Why nothing was dug, as the end of a sentence. */
type Refusal = string;

interface Context {
  engine: Engine;
  site: Site;
  settings: PassageSettings;
  /** For random numbers. */
  key: number;
}

function cornersOf({ points }: Titled, side: number): Point[] {
  const onMap = (value: number): number => clamp(Math.round(value), 0, side - 1);
  return points.map((point) => inTiles(point, side)).map(({ x, y }) => ({ x: onMap(x), y: onMap(y) }));
}

async function pause(engine: Engine): Promise<void> {
  await nextTurn();
  engine.advance(0);
}

async function finish<Result>(engine: Engine, search: Generator<void, Result>): Promise<Result> {
  for (;;) {
    const { done, value } = search.next();
    await pause(engine);
    if (done) return value;
  }
}

function refusalOfLine(site: Site, gauge: Gauge, line: Line): Refusal | undefined {
  if (line.length < LENGTH.least || line.length > LENGTH.most) {
    const allowed = `${LENGTH.least} to ${counted(LENGTH.most, "tile")}`;
    return `its line is ${counted(Math.round(line.length), "tile")} long, and a tunnel's may be ${allowed}`;
  }
  let crest = -Infinity;
  for (let along = 0; along <= line.length; along++) {
    const { x, y } = line.pointAt(along);
    crest = Math.max(crest, site.height(keyOf(x, y)));
  }
  return crest < gauge.lowest + gauge.face ? noHill(gauge, crest) : undefined;
}

async function digTunnel({ engine, site, key }: Context, mark: Titled<"tunnel">): Promise<Dug | Refusal> {
  const gauge = { ...TRAFFIC[mark.for ?? "carts"], lanes: mark.lanes ?? 2 };
  const line = new Line(cornersOf(mark, site.side));
  const refusal = refusalOfLine(site, gauge, line);
  if (refusal) return refusal;
  const finder = new CourseFinder(site, gauge, line);
  const { ends } = finder;
  let setback: Setback | undefined;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const course = await finish(engine, finder.find());
    if ("cause" in course) return refusalFor(setback ?? course, gauge, ends);
    const built = build(site, gauge, course, key);
    if (!("cause" in built)) return { built, ends, joinsPlayers: course.joinsPlayers };
    site.discard();
    setback = built;
    const end = built.cause === "approach" ? built.end : tries % 2;
    ends[end].ruleOut(course.portals[end]);
    if (built.cause === "floor" && tries >= MOST_TRIES / 2) finder.mayJoin = false;
  }
  return refusalFor(setback!, gauge, ends);
}

async function digMine({ engine, site, settings, key }: Context, mark: Titled<"mine">): Promise<Dug | Refusal> {
  const end = new End(site, MINE_GAUGE, cornersOf(mark, site.side)[0]);
  let setback: Setback | undefined;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    await pause(engine);
    const course = findMine(site, end);
    if (!course) break;
    const built = build(site, MINE_GAUGE, course, key);
    if (!("cause" in built)) {
      layVein(site, course, { length: built.length, ore: CAVE[mark.ore ?? "iron"], key }, miningActionsOf(settings));
      return { built, ends: [end] };
    }
    site.discard();
    setback = built;
    end.ruleOut(course.portals[0]);
  }
  return setback?.cause === "approach" ? refusalFor(setback, MINE_GAUGE, [end]) : noSlope(end);
}

function tellOf(engine: Engine, mark: Titled, { built, ends, joinsPlayers }: Dug): void {
  const { title } = mark;
  built.portals.forEach(({ lip }, end) => {
    const moved = Math.round(distance(lip, ends[end].point));
    if (moved <= NOTED_MOVE) return;
    engine.note(
      `${title}: the portal for ${nameOfEnd(ends, end)} is ${counted(moved, "tile")} from it, at ${shown(lip)}.`,
      [mark],
    );
  });
  if (joinsPlayers !== undefined) {
    engine.warn(`${title}: it joins a cave near ${placeOf(joinsPlayers)}, which anyone can now enter by it.`, [mark]);
  }
}

export async function digPassages(
  engine: Engine,
  meshes: Meshes,
  marks: readonly Titled<"tunnel" | "mine">[],
  settings: PassageSettings,
  spares: Spares,
): Promise<Passage[]> {
  const site = new Site(meshes, spares);
  const context = { engine, site, settings, key: randomKey(settings.biomeSeed, "tunnels") };
  const passages: Passage[] = [];
  // A mine can move out of a tunnel's way more easily than a tunnel out of a mine's.
  for (const mark of [...marksOf(marks, "tunnel"), ...marksOf(marks, "mine")]) {
    const kind = mark.kind === "tunnel" && mark.for === "boats" ? "canal" : mark.kind;
    const dug = await (mark.kind === "mine" ? digMine(context, mark) : digTunnel(context, mark));
    if (typeof dug === "string") engine.warn(`${mark.title}: no ${kind} was dug, because ${dug}.`, [mark]);
    else {
      site.commit();
      tellOf(engine, mark, dug);
      passages.push({ kind, ...mark.name === undefined ? {} : { name: mark.name }, ...dug.built });
    }
    await nextTurn();
    engine.advance(1 / marks.length);
  }
  return passages;
}
