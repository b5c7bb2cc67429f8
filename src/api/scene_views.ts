// The ways to look at a scene: the pictures' own drawing, and a legend for each.
import { hex, ramp } from "../base/colour.ts";
import type { Stage } from "../compute/stage.ts";
import { thinned } from "../grid/layer.ts";
import type { Rect } from "../grid/rect.ts";
import {
  biomesPicture,
  heightColours,
  orePicture,
  rockHeightPicture,
  TOPOGRAPHY_WATER,
  topographyPicture,
  WET_WALL,
} from "../pictures/flat.ts";
import { overheadPicture } from "../pictures/relief.ts";
import type { Subject } from "../pictures/table.ts";
import { type Picture, pngOf } from "../png/writer.ts";
import { BIOME_COLOURS, CAVE_COLOURS, FLOWER_INDEX, NATURAL_COLOURS, WATER } from "../wurm/colours.ts";
import { GROUND, tileName } from "../wurm/tiles.ts";
import type { Scene } from "./scene.ts";

export type ViewName = "height" | "relief" | "topography" | "biomes" | "cave";

/** Colours are CSS. */
export interface Legend {
  caption: string;
  /** A scale of heights above the water, from the lowest up. */
  ramp?: { height: number; colour: string }[];
  swatches: { label: string; colour: string }[];
  /** The swatches are of a sample of the tiles. `SceneReader.legends` gives them all. */
  isSampled?: boolean;
  /** The height between contours, by stride. */
  contours?: Record<number, number>;
}

export type Legends = Partial<Record<ViewName, Legend>>;

interface View {
  picture: Picture<Subject & Pick<Scene, "lowest" | "spacing">>;
  /** Nothing if the scene lacks what the view shows. */
  legend(scene: Scene): Legend | undefined;
}

const css = (colour: number): string => `#${hex(colour)}`;
const swatch = (label: string, colour: number): Legend["swatches"][number] => ({ label, colour: css(colour) });
const WATER_SWATCHES = [swatch("shallows", ramp(WATER, 20)), swatch("deep water", ramp(WATER, 450))];

function swatches(types: readonly number[], colours: readonly number[]): Legend["swatches"] {
  return types.map((type) => swatch(tileName(type), colours[type]));
}

/** Types that share a colour, as most plants do, share an entry. */
function naturalSwatches({ surfaceTypes }: Scene): Legend["swatches"] {
  const byColour = Map.groupBy(surfaceTypes, (type) => NATURAL_COLOURS[type]);
  return [...byColour].map(([colour, types]) => swatch(types.map(tileName).join(", "), colour));
}

/** The picture has seven colours for flowers, and then starts again from plain grass. */
function flowerSwatches({ flowers }: Scene): Legend["swatches"] {
  const entryOf = (shade: number): number => shade > 0 ? FLOWER_INDEX + shade : GROUND.grass;
  return flowers.map((flower) => swatch(`flower ${flower}`, BIOME_COLOURS[entryOf(flower % 8)]));
}

/** Zoomed out, the settings' own contours would run together into black. */
function contourInterval({ contourInterval }: Scene, stride: number): number {
  return contourInterval * Math.max(1, stride / 4);
}

export const VIEWS: Record<ViewName, View> = {
  height: {
    picture: rockHeightPicture,
    legend: (scene) => ({
      caption: "The rock under the dirt, by height above the water",
      ramp: heightColours(scene).map(([height, colour]) => ({ height, colour: css(colour) })),
      swatches: [],
    }),
  },
  relief: {
    picture: overheadPicture,
    legend: (scene) => ({
      caption: "From above, lit from the west",
      swatches: [...WATER_SWATCHES, ...naturalSwatches(scene)],
      isSampled: scene.isSampled,
    }),
  },
  topography: {
    picture: topographyPicture,
    legend: (scene) => ({
      caption: "Ground types and contours",
      swatches: [swatch("water", TOPOGRAPHY_WATER), ...naturalSwatches(scene)],
      isSampled: scene.isSampled,
      contours: Object.fromEntries(stridesOf(scene).map((stride) => [stride, contourInterval(scene, stride)])),
    }),
  },
  biomes: {
    picture: biomesPicture,
    legend: (scene) =>
      scene.hasBiomes && {
        caption: "Ground and plants, the commonest first",
        swatches: [...swatches(scene.surfaceTypes, BIOME_COLOURS), ...flowerSwatches(scene)],
        isSampled: scene.isSampled,
      },
  },
  cave: {
    picture: orePicture,
    legend: ({ rock, cave, caveTypes, isSampled }) =>
      rock && cave && {
        caption: "Rock and ore, the commonest first",
        swatches: [...swatches(caveTypes, CAVE_COLOURS), swatch("wall, under water", WET_WALL)],
        isSampled,
      },
  },
};

export function legendsOf(scene: Scene): Legends {
  return Object.fromEntries(Object.entries(VIEWS).map(([name, { legend }]) => [name, legend(scene)]));
}

/** The side of the squares that a scene's pictures are cut into. */
export function tilePixels({ top }: Scene): number {
  return Math.min(512, top.width);
}

/** From the finest, by doubling, to the one at which the whole map is one square. */
export function stridesOf(scene: Scene): number[] {
  return Array.from({ length: Math.log2(scene.top.width / tilePixels(scene)) + 1 }, (_, n) => scene.spacing << n);
}

export interface TileJob {
  scene: Scene;
  view: ViewName;
  /** Tiles to a pixel. */
  stride: number;
}

/** A PNG of `rect`, which is in pixels. */
export function drawTile({ scene, view, stride }: TileJob, rect: Rect): Uint8Array<ArrayBuffer> {
  // A scene with no rock has next to no dirt, and one with no caves has no view of them.
  const [top, rock, cave] = [scene.top, scene.rock ?? scene.top, scene.cave ?? scene.top]
    .map((layer) => thinned(layer, stride / scene.spacing));
  const { lowest, highest } = scene;
  const interval = contourInterval(scene, stride);
  return pngOf(VIEWS[view].picture, { top, rock, cave, lowest, highest, interval, spacing: stride }, rect);
}

export const tileStage: Stage<TileJob, Uint8Array> = {
  module: import.meta.url,
  name: "tile",
  start: (job) => (rect) => drawTile(job, rect),
};
