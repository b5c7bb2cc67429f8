// The landforms that an unguided world gets by itself. They are sited on the layout, which is the same at every map size.
// Places and lengths here are in shares of the map's side.
import { list } from "../../base/text.ts";
import type { DesignPoint, KindOf, Mark } from "../../design/marks.ts";
import { blurred } from "../../grid/blur.ts";
import { distanceField } from "../../grid/distance.ts";
import { neighbours } from "../../grid/flood.ts";
import { type Grid, mapped } from "../../grid/grid.ts";
import { Random, randomKey } from "../../grid/random.ts";
import { distance, type Point } from "../../grid/rect.ts";
import { ROCK_UNIT } from "../../heights/units.ts";
import type { Only, Settings } from "../../settings/table.ts";
import type { Chart } from "../../shape/continents/heights.ts";
import { heightsOn } from "../coarse.ts";
import type { LandformMark } from "./landforms.ts";
import type { Bedrock } from "./patch.ts";
import { turned } from "./ravines.ts";

export const LANDMARK_SETTINGS = ["landmarks", "mapSize", "heightSeed", "climate"] as const;
type LandmarkSettings = Only<typeof LANDMARK_SETTINGS>;

/** A smaller map has no room for one. */
export const LEAST_LANDMARK_SIDE = 2048;

/** The odds of a first landmark, and of a second after that. */
const ODDS = [0.86, 0.22];
/** The odds that it is a mesa or a canyon, and not a volcano. */
const DRY_ODDS: Record<Settings["climate"], number> = {
  arid: 0.85,
  varied: 0.62,
  none: 0.5,
  temperate: 0.45,
  cold: 0.3,
  tropical: 0.15,
};
/** Widths on the smallest map. */
const WIDTH = { volcano: 0.115, plateau: 0.042, canyon: 0.028 };
/** Among higher foothills than this, a plateau or a canyon's upland would dam the valleys of a whole range. */
const OPEN_COUNTRY = 0.03;
const APART = 0.25;
const PLACES_TRIED = 500;

/** The chart, by cell. */
interface Country {
  size: Grid<"f32">;
  /** The way to the coast, which is negative at sea. */
  inland: Float32Array;
  /** Mountains nearby, as a share of their full height. */
  mountains: Float32Array;
  /** Higher where it is drier. It varies by about 1. */
  dryness: Float32Array;
}

type Landmark = Mark<KindOf<"landforms">>;

interface Rule {
  /** How well a cell suits it. */
  suits(country: Country, cell: number): number;
  /** `shrink` is for its width. */
  draw(country: Country, cell: number, shrink: number, random: Random): Landmark;
}

function placeOf({ size: { width } }: Country, cell: number): Point {
  return { x: cell % width / (width - 1), y: Math.floor(cell / width) / (width - 1) };
}

const pointOf = ({ x, y }: Point): DesignPoint => [x, y];

/** The cells on the shortest way from one to the sea. */
function wayToSea({ size, inland }: Country, from: number): number[] {
  const way = [from], around = new Int32Array(8);
  for (let cell = from; inland[cell] > 0 && way.length < size.width; way.push(cell)) {
    cell = around.subarray(0, neighbours(size, cell, around)).reduce((a, b) => inland[b] < inland[a] ? b : a);
  }
  return way;
}

const UNFIT = -Infinity;

const RULES: Record<Landmark["kind"], Rule> = {
  // On a low coast, or on an island of its own in sight of one.
  volcano: {
    suits(country, cell) {
      const { x, y } = placeOf(country, cell), inland = country.inland[cell];
      const isPlaced = Math.abs(inland) < 0.015 || Math.abs(inland + 0.095) < 0.012;
      return isPlaced && Math.min(x, y, 1 - x, 1 - y) > 0.13 ? -40 * Math.max(0.01, country.mountains[cell]) : UNFIT;
    },
    draw: (country, cell, shrink, random) => ({
      kind: "volcano",
      points: [pointOf(placeOf(country, cell))],
      width: WIDTH.volcano * shrink * random.between(0.9, 1.1),
      crater: random.odds(0.35) ? "lake" : "dry",
    }),
  },
  plateau: {
    suits: ({ inland, mountains, dryness }, cell) =>
      inland[cell] > 0.055 && mountains[cell] < OPEN_COUNTRY ? dryness[cell] - 25 * mountains[cell] : UNFIT,
    draw(country, cell, shrink, random) {
      const { x, y } = placeOf(country, cell);
      const heading = random.direction(), arm = 0.4 * WIDTH.plateau * shrink;
      const back = turned(heading, random.between(-1, 1));
      const points: DesignPoint[] = [[x - arm * back.x, y - arm * back.y], [x, y], [
        x + arm * heading.x,
        y + arm * heading.y,
      ]];
      return { kind: "plateau", points, width: WIDTH.plateau * shrink * random.between(0.9, 1.1) };
    },
  },
  canyon: {
    suits(country, cell) {
      const { inland, mountains, dryness } = country;
      if (inland[cell] < 0.075 || inland[cell] > 0.15) return UNFIT;
      const foothills = Math.max(...wayToSea(country, cell).map((on) => mountains[on]));
      return foothills < OPEN_COUNTRY ? dryness[cell] + 30 * inland[cell] - 15 * foothills : UNFIT;
    },
    draw: (country, cell, shrink) => ({
      kind: "canyon",
      points: wayToSea(country, cell).map((on) => pointOf(placeOf(country, on))),
      width: WIDTH.canyon * shrink,
    }),
  },
};

function countryOf({ land, massif }: Chart, rain: Grid<"f32">): Country {
  const { width, data } = land;
  const toSea = distanceField(land, (cell) => !data[cell]), toLand = distanceField(land, (cell) => data[cell] > 0);
  return {
    size: land,
    inland: toSea.map((way, cell) => (way - toLand[cell]) / width),
    mountains: blurred(massif, 12).data,
    // The south is the warmer, and so the drier.
    dryness: mapped(blurred(rain, 4), (wet, cell) => 4 * cell / data.length - 7 * wet).data,
  };
}

/** `rain` is what the wind brings to each cell of the chart. */
export function chooseLandmarks(chart: Chart, rain: Grid<"f32">, settings: LandmarkSettings): LandformMark[] {
  const random = new Random(randomKey(settings.heightSeed, "landmarks"));
  const country = countryOf(chart, rain);
  // A larger map's landmarks are larger in tiles, but not in proportion.
  const shrink = Math.sqrt(Math.sqrt(LEAST_LANDMARK_SIDE / settings.mapSize));
  const cells = Array.from({ length: PLACES_TRIED }, () => random.whole(0, country.inland.length - 1));
  const chosen: { mark: Landmark; place: Point }[] = [];
  for (const odds of ODDS) {
    if (!random.odds(odds)) break;
    const dry = random.odds(0.5) ? ["plateau", "canyon"] as const : ["canyon", "plateau"] as const;
    const kinds = random.odds(DRY_ODDS[settings.climate]) ? [...dry, "volcano"] as const : ["volcano", ...dry] as const;
    const free = cells.filter((cell) => chosen.every(({ place }) => distance(place, placeOf(country, cell)) > APART));
    // A plateau and a canyon together would take too much of a map's level ground.
    const isNew = (kind: string): boolean =>
      chosen.every(({ mark }) => (mark.kind === "volcano") !== (kind === "volcano"));
    for (const kind of kinds.filter(isNew)) {
      const scores = free.map((cell) => RULES[kind].suits(country, cell));
      const best = Math.max(...scores);
      if (best === UNFIT) continue;
      const cell = free[scores.indexOf(best)];
      chosen.push({ mark: RULES[kind].draw(country, cell, shrink, random), place: placeOf(country, cell) });
      break;
    }
  }
  return chosen.map(({ mark }) => ({ ...mark, title: "a landmark", isBuiltIn: true }));
}

/** Of the cells that are land on a chart or on the ground, this share may be sea on the other. */
const MOST_MISMATCH = 0.12;

/** Whether the ground has the chart's coasts, as a world's own heightmap.png does. */
export function isCharted({ land }: Chart, { rock, shore }: Bedrock): boolean {
  const heights = heightsOn(land, { rock }, shore / ROCK_UNIT).data;
  let either = 0, both = 0;
  for (let cell = 0; cell < heights.length; cell++) {
    either += +(heights[cell] > 0 || land.data[cell] > 0);
    both += +(heights[cell] > 0 && land.data[cell] > 0);
  }
  return both > (1 - MOST_MISMATCH) * either;
}

export function landmarkNote(marks: readonly LandformMark[], side: number): string {
  const named = marks.map((mark) => {
    const [x, y] = mark.points[mark.points.length >> 1].map((share) => Math.round(share * side));
    const hasLake = mark.kind === "volcano" && mark.crater === "lake";
    return `a ${mark.kind}${hasLake ? " with a crater lake" : ""} at (${x}, ${y})`;
  });
  return `This world has ${list(named, "and")}. To do without landmarks, use --no-landmarks (landmarks=false).`;
}
