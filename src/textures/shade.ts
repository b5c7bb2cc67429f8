// Shaded relief and normal maps. Nothing casts a shadow, so a pixel needs only the heights next to it.
import { blend, ramp } from "../base/colour.ts";
import { clamp } from "../base/numbers.ts";
import { tint, tintPosition } from "../contours/tints.ts";
import { type Extremes, rangeOf } from "../grid/range.ts";
import { checkHeightmap, type HeightmapLike, isWorld } from "../heights/heightmap.ts";
import { groundColour, sunlit, type Sunward, USUAL_SUN } from "../pictures/sunlight.ts";
import type { Surface } from "../wurm/world.ts";
import { blankTexture, landOf, slopeRows } from "./land.ts";
import type { ScaledLand, SlopeRow, TextureData, TextureOptions } from "./land.ts";

export interface ShadeOptions extends TextureOptions {
  /** The metres above the sea that a heightmap's tints run between. Default: its lowest and highest. */
  range?: readonly [min: number, max: number];
  /** In degrees: `azimuth` clockwise from north, and `altitude` above the horizon. Default: about 264 and 42. */
  sun?: { azimuth?: number; altitude?: number };
  /** Colours such as "#2f6f3f" at rising heights, in metres above the sea. They replace all others, the water's too. */
  ramp?: readonly (readonly [height: number, colour: string])[];
}

/** For each sample of a row: its colour before it is lit, and the water over it in a world's units. */
interface Unlit {
  colours: Int32Array;
  depths: Float64Array;
}

/** Fills in the row that starts at `sample`. */
type Colouring = (sample: number, out: Unlit) => void;

const TINT_STEPS = 255;
/** The contours' tints are so pale that slopes in the sun would burn out, so they are dimmed. */
const LAND_TINTS = new Int32Array(TINT_STEPS + 1).map((_, step) => blend(tint(step / TINT_STEPS), 0x000000, 0.17));
/** A heightmap's deepest water has the colour of a world's at this depth. */
const DEEPEST = 320;
/** Those of the usual sun, for a script that gives only one. */
const SUN_ANGLES = { azimuth: 264, altitude: 42 };
const DEGREE = Math.PI / 180;

export function shade(map: HeightmapLike | Surface, options: ShadeOptions): TextureData {
  const land = landOf(map, options);
  const colouring = colouringOf(map, land, options);
  const sun = sunward(options.sun);
  const texture = blankTexture(land.rect);
  const unlit = { colours: new Int32Array(texture.width), depths: new Float64Array(texture.width) };
  for (const row of slopeRows(land)) {
    colouring(row.sample, unlit);
    lightRow(row, unlit, sun, texture.data);
  }
  return texture;
}

function sunward(sun: ShadeOptions["sun"]): Sunward {
  if (!sun) return USUAL_SUN;
  const azimuth = (sun.azimuth ?? SUN_ANGLES.azimuth) * DEGREE,
    altitude = (sun.altitude ?? SUN_ANGLES.altitude) * DEGREE;
  const level = Math.cos(altitude);
  return { east: level * Math.sin(azimuth), south: -level * Math.cos(azimuth), up: Math.sin(altitude) };
}

function colouringOf(map: HeightmapLike | Surface, land: ScaledLand, options: ShadeOptions): Colouring {
  if (options.ramp) return byRamp(land, options.ramp);
  return isWorld(map) ? byType(land, map.types) : byHeight(land, tinted(land, options));
}

function byRamp({ data, seaLevel, heightScale }: ScaledLand, given: NonNullable<ShadeOptions["ramp"]>): Colouring {
  const stops = given.map(([height, colour]) => [height, parseInt(colour.slice(1), 16)] as const);
  return (sample, { colours }) => {
    for (let i = 0; i < colours.length; i++) colours[i] = ramp(stops, (data[sample + i] - seaLevel) * heightScale);
  };
}

/** The heights that the tints run between, above the sea and in the land's units. */
function tinted({ data, seaLevel, heightScale }: ScaledLand, { range }: ShadeOptions): Extremes {
  if (range) return { lowest: range[0] / heightScale, highest: range[1] / heightScale };
  const { lowest, highest } = rangeOf(data);
  return { lowest: lowest - seaLevel, highest: highest - seaLevel };
}

function byType({ width, height, data, seaLevel }: ScaledLand, types: Uint8Array): Colouring {
  checkHeightmap("the world's types", { width, height, data: types }, { min: 0, max: 255 });
  return (sample, { colours, depths }) => {
    for (let i = 0; i < colours.length; i++) {
      const above = data[sample + i] - seaLevel;
      colours[i] = groundColour(types[sample + i], above);
      depths[i] = -above;
    }
  };
}

/** Heights beyond the range have the colours of its ends, but the shore stays where it is. */
function byHeight({ data, seaLevel }: ScaledLand, { lowest, highest }: Extremes): Colouring {
  const deepest = Math.max(0, -lowest);
  const dry = { lowest: Math.max(0, lowest), highest: Math.max(0, highest) };
  return (sample, { colours, depths }) => {
    for (let i = 0; i < colours.length; i++) {
      const above = data[sample + i] - seaLevel;
      colours[i] = LAND_TINTS[Math.round(TINT_STEPS * tintPosition(clamp(above, dry.lowest, dry.highest), dry))];
      depths[i] = above < 0 ? DEEPEST * Math.min(1, -above / deepest) : 0;
    }
  };
}

function lightRow(
  { pixel, east, south }: SlopeRow,
  { colours, depths }: Unlit,
  sun: Sunward,
  rgba: Uint8ClampedArray,
): void {
  for (let i = 0, at = 4 * pixel; i < east.length; i++, at += 4) {
    const colour = sunlit(colours[i], east[i], south[i], depths[i], sun);
    rgba[at] = colour >> 16;
    rgba[at + 1] = (colour >> 8) & 255;
    rgba[at + 2] = colour & 255;
    rgba[at + 3] = 255;
  }
}

export interface NormalOptions extends TextureOptions {
  /** Green is north in `opengl` (the default: three.js, Blender, Godot, Unity), and south in `directx` (Unreal). */
  convention?: "opengl" | "directx";
}

/** In tangent space, for a flat square that lies under the land. */
export function normals(map: HeightmapLike | Surface, options: NormalOptions): TextureData {
  const land = landOf(map, options);
  const texture = blankTexture(land.rect);
  const northward = options.convention === "directx" ? -1 : 1;
  for (const row of slopeRows(land)) normalRow(row, northward, texture.data);
  return texture;
}

/** The array rounds each channel, which runs from 0 for −1 to 255 for 1. */
function normalRow({ pixel, east, south }: SlopeRow, northward: number, rgba: Uint8ClampedArray): void {
  for (let i = 0, at = 4 * pixel; i < east.length; i++, at += 4) {
    const up = 127.5 / Math.sqrt(east[i] * east[i] + south[i] * south[i] + 1);
    rgba[at] = 127.5 - east[i] * up;
    rgba[at + 1] = 127.5 + northward * south[i] * up;
    rgba[at + 2] = 127.5 + up;
    rgba[at + 3] = 255;
  }
}
