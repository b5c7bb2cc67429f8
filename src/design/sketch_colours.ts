// What a guide picture's colours mean, and telling a picture in ours from a map that was drawn for some other use.
import { InputError } from "../base/errors.ts";
import { list } from "../base/text.ts";
import { grow, holds, type Size, tilesIn, whole } from "../grid/rect.ts";
import { GUIDED } from "./guide.ts";

/** Shares of full brightness. */
export type Colour = [red: number, green: number, blue: number];

/** A picture's mean colour in each cell of a coarse grid. */
export interface Swatches extends Size {
  colours: Colour[];
}

export const WANTED = "blue (sea), green (land) or brown (mountains)";

/** Pencil lines, stray colours, and the grey where blue meets brown. They go with whatever is nearest. */
export const UNCLEAR = 5;

/** Each kind's hues run up to so many degrees, from those of the one before. */
const HUES = [[52, GUIDED.mountains], [170, GUIDED.land], [275, GUIDED.sea], [345, UNCLEAR], [360, GUIDED.mountains]];
/** As shares of full brightness: less colour than this is grey, and a grey lighter than that is the paper. */
const LEAST_CHROMA = 0.1, PAPER = 0.8;

function hueOf(red: number, green: number, blue: number): number {
  const lightest = Math.max(red, green, blue);
  const chroma = lightest - Math.min(red, green, blue);
  const sixths = lightest === red
    ? (green - blue) / chroma
    : lightest === green
    ? 2 + (blue - red) / chroma
    : 4 + (red - green) / chroma;
  return (60 * sixths + 360) % 360;
}

export function kindOf(red: number, green: number, blue: number): number {
  const lightest = Math.max(red, green, blue);
  if (lightest - Math.min(red, green, blue) < LEAST_CHROMA) return lightest > PAPER ? GUIDED.none : UNCLEAR;
  const hue = hueOf(red, green, blue);
  return HUES.find(([end]) => hue < end)![1];
}

const FAINT_CHROMA = 0.4;

/** Tells whether a cell of a grid of any size over the picture has little colour. */
export function faintnessOf({ width, height, colours }: Swatches, size: Size): (cell: number) => boolean {
  return (cell) => {
    const x = Math.floor(cell % size.width * width / size.width);
    const y = Math.floor(Math.floor(cell / size.width) * height / size.height);
    const colour = colours[y * width + x];
    return Math.max(...colour) - Math.min(...colour) < FAINT_CHROMA;
  };
}

type Name = "white" | "blue" | "green" | "brown" | "beige" | "pink or purple" | "grey or black";

/** A colour this light and this dull is pale. */
const PALE = { lightest: 0.7, saturation: 0.4 };
/** The hues at which a pale red turns to beige, beige to yellow, and any blue to lilac. */
const PINK_HUE = 12, BEIGE_HUE = 57, LILAC_HUE = 255;

function saturationOf(colour: Colour): number {
  return 1 - Math.min(...colour) / Math.max(...colour);
}

function nameOf(colour: Colour): Name {
  const kind = kindOf(...colour);
  const lightest = Math.max(...colour);
  if (kind === GUIDED.none) return "white";
  const hue = hueOf(...colour);
  if (kind === GUIDED.sea) return hue < LILAC_HUE ? "blue" : "pink or purple";
  if (kind === UNCLEAR) return lightest - Math.min(...colour) < LEAST_CHROMA ? "grey or black" : "pink or purple";
  const isPale = lightest > PALE.lightest && saturationOf(colour) < PALE.saturation;
  if (kind === GUIDED.land) return isPale && hue < BEIGE_HUE ? "beige" : "green";
  if (!isPale) return "brown";
  return hue > PINK_HUE && hue < BEIGE_HUE ? "beige" : "pink or purple";
}

function sharesIn(names: readonly Name[]): (...wanted: Name[]) => number {
  return (...wanted) => names.filter((name) => wanted.includes(name)).length / names.length;
}

function borderOf({ colours, ...size }: Swatches): Colour[] {
  const inside = grow(whole(size), -1);
  return colours.filter((_, cell) => !holds(inside, { x: cell % size.width, y: Math.floor(cell / size.width) }));
}

/** Less of a picture than this is a stray mark. */
const TRACE = 0.015;
/** White paper in a photograph is at least this light, and no more tinted than this. */
const PHOTOGRAPHED = { lightest: 0.5, saturation: 0.22 };

/** The colour of the paper, which is not white in a photograph. It is taken from a border that is mostly bare. */
export function paperOf(swatches: Swatches): Colour {
  const border = borderOf(swatches);
  const bare = border.filter((colour) =>
    Math.max(...colour) > PHOTOGRAPHED.lightest && saturationOf(colour) < PHOTOGRAPHED.saturation &&
    !["blue", "green"].includes(nameOf(colour))
  );
  // With no blue or green on it, a tinted sheet is more likely an old map's sea.
  const isDrawnOn = sharesIn(swatches.colours.map(nameOf))("blue", "green") > TRACE;
  if (!isDrawnOn || bare.length < border.length / 2) return [1, 1, 1];
  const median = (channel: number): number =>
    bare.map((colour) => colour[channel]).sort((a, b) => a - b)[bare.length >> 1];
  return [median(0), median(1), median(2)];
}

/** A fill is within `difference` of one colour for this share of the picture's side each way. A line or a blend is not. */
const FILL = { reach: 0.02, difference: 0.035 };

function isInFill({ width, height, colours }: Swatches, cell: number): boolean {
  const x = cell % width, y = Math.floor(cell / width);
  const [across, down] = [width, height].map((side) => Math.ceil(FILL.reach * side));
  const others = [
    cell - Math.min(across, x),
    cell + Math.min(across, width - 1 - x),
    cell - width * Math.min(down, y),
    cell + width * Math.min(down, height - 1 - y),
  ];
  return others.every((other) =>
    colours[other].every((value, c) => Math.abs(value - colours[cell][c]) < FILL.difference)
  );
}

/** Beside the green and brown: the most that may be filled with a colour that means nothing, or with beige. */
const MOST_FILLED = { foreign: 0.2, beige: 1 };

/** Throws an InputError for a picture that would give another map than the one that it shows. */
export function refuseOtherColours(path: string, swatches: Swatches): void {
  const names = swatches.colours.map(nameOf);
  const share = sharesIn(names), borderShare = sharesIn(borderOf(swatches).map(nameOf));
  const filled = (...wanted: Name[]): number =>
    names.filter((name, cell) => wanted.includes(name) && isInFill(swatches, cell)).length / tilesIn(swatches);
  const land = share("green", "brown");
  const signs = [
    filled("pink or purple", "grey or black") > Math.max(TRACE, MOST_FILLED.foreign * land),
    filled("beige") > Math.max(TRACE, MOST_FILLED.beige * land),
    share("pink or purple", "grey or black") > 0.5,
    // Parchment, however stained, is all around the land.
    borderShare("beige", "brown") > 0.5 && (share("blue", "green") < TRACE || share("beige") > land + share("blue")),
  ];
  if (!signs.includes(true)) return;
  const found = [...new Set(names)].map((name) => ({ name, percent: Math.round(100 * share(name)) }))
    .filter(({ percent }) => percent > 0).sort((a, b) => b.percent - a.percent)
    .map(({ name, percent }) => `${percent}% ${name}`);
  throw new InputError(
    `${path} is not in a sketch's colours: it is ${list(found, "and")}. ` +
      `Paint it ${WANTED}, and leave white what the generator is to decide.`,
  );
}
