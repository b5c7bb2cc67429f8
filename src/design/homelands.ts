// The layout `kingdoms`: one continent, whose three homelands have the same area and the same features in different
// shapes. It is drawn in turns and radii about its middle, and then twisted and stretched in ways that keep every area.
import { clamp } from "../base/numbers.ts";
import type { DesignPoint, Mark } from "./marks.ts";
import { KINGDOM_NAMES } from "./names.ts";
import { arch, type Pen, polar } from "./pen.ts";

/** Each homeland's share of the map, with its third of the middle. */
const HOMELAND = 0.115;
/** No land is drawn farther from the middle of the map. */
const FARTHEST = 0.43;
const COAST_POINTS = 24;
const SPAWN = { radius: 0.285, leeway: 0.25 };

/** Where a turn and a radius lie once the continent is twisted and stretched. */
type Place = (turn: number, radius: number) => DesignPoint;

/**
 * What parts two homelands, along a turn. Each brings the sea far inland, so that the rivers of the middle end there
 * and do not cut a homeland in two.
 */
interface Border {
  /** The radius of the coast there. */
  coast: number;
  /** About how much of the map it takes from the two, as water or as mountains. */
  takes: number;
  draw(pen: Pen, place: Place, turn: number): void;
}

/** A line between two radii that winds from side to side. */
function spoke(pen: Pen, place: Place, turn: number, from: number, to: number): DesignPoint[] {
  const sway = pen.random.between(0.004, 0.012), phase = pen.random.between(0, 1);
  return pen.curve(8, 0.006, (along) => place(turn + polar(phase + along, sway)[1], from + along * (to - from)));
}

const GULF: Border = {
  coast: 0.26,
  takes: 0.007,
  draw(pen, place, turn) {
    const points = spoke(pen, place, turn, 0.34, pen.about(0.16, 0.08));
    pen.draw({ kind: "sea", points, width: 0.04 });
    pen.draw({ kind: "sea", points: points.slice(0, 6), width: pen.about(0.07) });
  },
};

const FJORD: Border = {
  coast: 0.36,
  takes: 0.011,
  draw(pen, place, turn) {
    const beside = turn + 0.022 * pen.random.sign();
    const points = spoke(pen, place, turn, 0.42, pen.about(0.17, 0.08));
    pen.draw({ kind: "mountains", points: spoke(pen, place, beside, 0.25, 0.35), width: pen.about(0.1), height: 0.85 });
    pen.draw({ kind: "sea", points, width: pen.about(0.032, 0.1) });
  },
};

const INLAND_SEA: Border = {
  coast: 0.34,
  takes: 0.011,
  draw(pen, place, turn) {
    pen.draw({ kind: "sea", points: spoke(pen, place, turn, 0.42, 0.22), width: pen.about(0.026, 0.1) });
    pen.draw({ kind: "sea", points: pen.blob(place(turn, pen.about(0.205, 0.05)), 0.052) });
  },
};

const MIDDLES: ((pen: Pen, mountainHeight: number) => Mark)[] = [
  (pen) => ({ kind: "mountains", points: pen.blob([0, 0], 0.055), height: 0.8 }),
  (pen, mountainHeight) => ({
    kind: "plateau",
    points: pen.blob([0, 0], 0.07),
    height: heightOf(0.5 * mountainHeight),
  }),
  (pen, mountainHeight) => ({
    kind: "volcano",
    points: [[0, 0]],
    width: pen.about(0.18, 0.1),
    height: heightOf(0.85 * mountainHeight),
    crater: pen.random.odds(0.5) ? "lake" : "dry",
  }),
];

function heightOf(wanted: number): number {
  return clamp(Math.round(wanted), 50, 30000);
}

function warp(pen: Pen): Place {
  const twist = pen.random.between(0.05, 0.3);
  const stretch = pen.random.between(1.02, 1.12);
  return (turn, radius) => {
    const [x, y] = polar(turn + twist * radius, radius);
    const [east, south] = [x * stretch, y / stretch];
    const shrink = Math.min(1, FARTHEST / Math.sqrt(east * east + south * south));
    return [shrink * east, shrink * south];
  };
}

/** The radii of a homeland's coast, with capes and bays, that give a wedge of `span` turns its share of the map. */
function coastOf(pen: Pen, span: number, first: Border, last: Border): number[] {
  const waves = [[1, 0.025], [2, 0.035], [3.3, 0.025]].map(([count, height]) => ({
    count: pen.about(count, 0.25),
    height,
    phase: pen.random.between(0, 1),
  }));
  const radiiWith = (bulge: number): number[] =>
    Array.from({ length: COAST_POINTS }, (_, k) => {
      const along = k / COAST_POINTS;
      const rise = waves.reduce(
        (sum, { count, height, phase }) => sum + polar(phase + count * along, height)[1],
        bulge,
      );
      return first.coast + along * (last.coast - first.coast) + Math.sqrt(arch(along)) * rise;
    });
  const areaOf = (radii: number[]): number =>
    Math.PI * span * radii.reduce((sum, radius) => sum + radius * radius, 0) / COAST_POINTS;
  const wanted = HOMELAND + (first.takes + last.takes) / 2;
  let bulge = 0;
  for (let round = 0; round < 8; round++) bulge += 0.2 * (1 - areaOf(radiiWith(bulge)) / wanted);
  return radiiWith(bulge);
}

interface Homeland {
  /** Of its coast, at even steps from one border to the other. */
  radii: number[];
  /** `along` runs from 0 at one border to 1 at the other. */
  turnAt(along: number): number;
}

/** The points of a coast that may have hills behind them, to either side of the ridge, and that may have an island. */
const FLANKS = [5, 6, 7, 8, 16, 17, 18, 19];
const FRONT = [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17];

/** Gives a homeland a ridge toward the middle, hills behind a cape, and an island off a bay. */
function furnish(pen: Pen, place: Place, { radii, turnAt }: Homeland): void {
  // The ridge is a watershed, and so a way for carts with no river to cross.
  pen.draw({ kind: "mountains", points: spoke(pen, place, turnAt(0.5), 0.1, 0.22), width: 0.1, height: 0.16 });
  const cape = FLANKS.reduce((best, k) => radii[k] > radii[best] ? k : best);
  const hills = spoke(pen, place, turnAt(cape / COAST_POINTS), radii[cape] - 0.13, radii[cape] - 0.03);
  pen.draw({ kind: "mountains", points: hills, width: pen.about(0.07, 0.1), height: 0.45 });
  const bay = FRONT.reduce((best, k) => radii[k] < radii[best] ? k : best);
  const offshore = place(turnAt(bay / COAST_POINTS), radii[bay] + 0.085);
  pen.draw({ kind: "land", points: pen.blob(offshore, pen.about(0.03), 0.024) });
}

function shuffled<Item>(pen: Pen, items: Item[]): Item[] {
  return items.map((item) => ({ item, order: pen.random.between(0, 1) }))
    .sort((a, b) => a.order - b.order).map(({ item }) => item);
}

export function kingdoms(pen: Pen, mountainHeight: number): void {
  const place = warp(pen);
  const borders = shuffled(pen, [GULF, FJORD, [GULF, FJORD, INLAND_SEA, INLAND_SEA][pen.random.whole(0, 3)]]);
  const start = pen.random.between(0, 1);
  const turns = borders.map((_, n) => start + n / 3 + pen.random.between(-0.015, 0.015));
  const homelands = borders.map((border, n): Homeland => {
    const span = (turns[n + 1] ?? turns[0] + 1) - turns[n];
    const radii = coastOf(pen, span, border, borders[(n + 1) % 3]);
    return { radii, turnAt: (along: number): number => turns[n] + span * along };
  });

  const coast = homelands.flatMap(({ radii, turnAt }) =>
    radii.map((radius, k) => place(turnAt(k / COAST_POINTS), radius))
  );
  pen.draw({ kind: "lowland", points: coast });
  // Rivers run outward from these uplands, and so do not cut a homeland off from the middle.
  pen.draw({ kind: "mountains", points: pen.blob([0, 0], 0.15), height: 0.22 });
  for (const homeland of homelands) furnish(pen, place, homeland);
  borders.forEach((border, n) => border.draw(pen, place, turns[n]));

  pen.draw({ name: "The Middle", ...MIDDLES[pen.random.whole(0, MIDDLES.length - 1)](pen, mountainHeight) });
  for (const ore of ["gold", "silver"] as const) {
    pen.draw({ kind: "ore", ore, percent: 3, extra: true, points: [[0, 0]], width: 0.16, edge: "natural" });
  }
  homelands.forEach(({ turnAt }, n) => {
    const points = [place(turnAt(0.5), SPAWN.radius)];
    pen.draw({ kind: "spawn", kingdom: KINGDOM_NAMES[n], points, leeway: SPAWN.leeway });
  });
}
