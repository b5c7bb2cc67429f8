// Finding where the works have closed a channel, from the heights alone: filled ground that parts two waters.
import type { Engine, Stage } from "../../compute/stage.ts";
import { depthAt, isNear, partNear } from "../../design/outline.ts";
import { blank, indexIn, rowsOf } from "../../grid/grid.ts";
import { read } from "../../grid/layer.ts";
import { enclosing, inReadingOrder, type Point, type Rect } from "../../grid/rect.ts";
import { meshHeight } from "../../heights/units.ts";
import { LEAST_DEPTH } from "../rivers/river.ts";
import type { Terrain } from "../terrain.ts";
import { weightAt, type Work } from "./effects.ts";

/** Two waters are parted unless they meet within this many tiles of some work. */
const SIGHT = 32;
/** Water of fewer corners is a puddle. */
const LEAST_WATER = 24;
const STRIP_TILES = 1 << 17;
/** How many places are named before the rest are only counted. */
const MOST_NAMED = 10;

/** FILLED is dry ground where a boat once floated. A ford that dries out closed no way. */
const WATER = 1, FILLED = 2;

/** Corners of one row that are all WATER or all FILLED. `end` is the first beyond them. */
interface Span extends Point {
  end: number;
  state: number;
}

interface ClosureJob {
  before: Terrain;
  after: Terrain;
  works: readonly Work[];
  waterHeight: number;
}

function surfaceIn({ rock, dirt }: Terrain, rect: Rect, waterHeight: number): (i: number) => number {
  const rocks = read(rock, rect).data, depths = read(dirt, rect).data;
  return (i) => meshHeight(rocks[i], waterHeight) + depths[i];
}

/** Gives the spans of each row that is in sight of a work. */
export const waterSpanStage: Stage<ClosureJob, Span[][]> = {
  module: import.meta.url,
  name: "water spans",
  start: ({ before, after, works, waterHeight }) => (strip) => {
    const near = works.filter((work) => isNear(work, strip, work.softness + SIGHT));
    const parts = near.map((work) => partNear(work, strip, work.softness + SIGHT)!);
    if (parts.length === 0) return [];
    const states = blank("u8", enclosing(parts));
    for (const { x, y, width, height } of parts) {
      for (let row = y; row < y + height; row++) {
        states.data.fill(WATER, indexIn(states, x, row), indexIn(states, x + width, row));
      }
    }
    const was = surfaceIn(before, states, waterHeight), now = surfaceIn(after, states, waterHeight);
    states.data.forEach((isInSight, i) => {
      if (isInSight && now(i) >= 0) states.data[i] = was(i) <= -LEAST_DEPTH ? FILLED : 0;
    });
    return rowsOf(states).map(([row, y]) => spansOf(row, states.x, y));
  },
};

function spansOf(row: Uint8Array, left: number, y: number): Span[] {
  const spans: Span[] = [];
  for (let k = 0; k < row.length; k++) {
    if (row[k] === 0) continue;
    if (row[k] === row[k - 1]) spans.at(-1)!.end++;
    else spans.push({ x: left + k, y, end: left + k + 1, state: row[k] });
  }
  return spans;
}

/** Connected water or filled ground, as a node of a union-find forest. */
interface Body {
  corners: number;
  parent?: Body;
}

function rootOf(body: Body): Body {
  while (body.parent) {
    body.parent = body.parent.parent ?? body.parent;
    body = body.parent;
  }
  return body;
}

/** Labels the spans row by row, holding only the row above. */
class Shores {
  /** For each filled body, a corner of it beside each water that it touches. Both may have been joined to others since. */
  readonly #contacts = new Map<Body, Map<Body, Point>>();
  #above: (Span & { body: Body })[] = [];

  addRow(spans: readonly Span[]): void {
    const above = this.#above[0]?.y + 1 === spans[0]?.y ? this.#above : [];
    const row: (Span & { body: Body })[] = [];
    let first = 0;
    for (const span of spans) {
      while (first < above.length && above[first].end <= span.x) first++;
      let last = first;
      while (last < above.length && above[last].x < span.end) last++;
      const touching = above.slice(first, last);
      const body = joined(touching.filter(({ state }) => state === span.state).map(({ body }) => body));
      body.corners += span.end - span.x;
      if (row.at(-1)?.end === span.x) touching.push(row.at(-1)!);
      for (const other of touching.filter(({ state }) => state !== span.state)) {
        const [fill, water] = span.state === FILLED ? [{ ...span, body }, other.body] : [other, body];
        const x = Math.min(fill.end - 1, Math.max(span.x, other.x));
        this.#touch(fill.body, water, { x, y: fill.y });
      }
      row.push({ ...span, body });
    }
    this.#above = row;
  }

  /** For each filled body that parts two waters, a corner of it beside the second largest. */
  closures(): Point[] {
    const contacts = [...this.#contacts];
    this.#contacts.clear();
    for (const [fill, waters] of contacts) for (const [water, place] of waters) this.#touch(fill, water, place);
    return [...this.#contacts.values()].flatMap((waters) => {
      const [, second] = [...waters].sort(([a], [b]) => b.corners - a.corners);
      return second && second[0].corners >= LEAST_WATER ? [second[1]] : [];
    }).sort(inReadingOrder);
  }

  #touch(fill: Body, water: Body, place: Point): void {
    const waters = this.#contacts.get(rootOf(fill)) ?? new Map<Body, Point>();
    this.#contacts.set(rootOf(fill), waters);
    if (!waters.has(rootOf(water))) waters.set(rootOf(water), place);
  }
}

function joined([first = { corners: 0 }, ...others]: Body[]): Body {
  const root = rootOf(first);
  for (const other of others) {
    const branch = rootOf(other);
    if (branch === root) continue;
    branch.parent = root;
    root.corners += branch.corners;
  }
  return root;
}

/** The last of the works that weigh most at a place. */
function workAt(place: Point, works: readonly Work[]): Work {
  const near = works.filter((work) => isNear(work, { ...place, width: 1, height: 1 }, work.softness));
  const weights = near.map((work) => weightAt(work, depthAt(work, place)));
  return near[weights.lastIndexOf(Math.max(...weights))];
}

/** Warns of each channel that the works have closed. */
export async function warnOfClosures(engine: Engine, job: ClosureJob, share: number): Promise<void> {
  const works = job.works.filter(({ lifts }) => lifts);
  const { rock } = job.after;
  const shores = new Shores();
  await engine.sweep(waterSpanStage, { ...job, works }, rock, {
    share,
    chunk: { width: rock.width, height: Math.ceil(STRIP_TILES / rock.width) },
    consume: (rows) => rows.forEach((spans) => shores.addRow(spans)),
  });
  const places = shores.closures();
  for (const place of places.slice(0, MOST_NAMED)) {
    const work = workAt(place, works);
    const text = `The design's ${work.title} dams a river or channel at tile (${place.x}, ${place.y}). ` +
      "If boats are to pass, move it, or draw a river mark through it afterwards.";
    engine.warn(text, [work]);
  }
  if (places.length > MOST_NAMED) engine.warn(`It dams water in ${places.length - MOST_NAMED} more places.`);
}
