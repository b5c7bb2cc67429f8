// Named bundles of defaults. `classic` never changes; a change to another needs an entry in generators.ts.
import { GROUPS } from "./groups.ts";
import type { Settings } from "./table.ts";

type Style = (scale: number) => Partial<Settings>;

/** The room above the water, as a multiple of the mountains and the hills together. */
const HEADROOM = 1.5;

/** Heights and climate to suit mountains and hills of these heights at 1024. */
function relief(scale: number, mountains: number, hills: number): Partial<Settings> {
  const waterHeight = 500;
  // Below 1024 the map is a model of that one: heights and the border shrink as its side does, so slopes stay walkable.
  const model = Math.min(1, scale);
  const rise = scale * model;
  const top = (mountains + hills) * rise;
  // Beaches rise as high on a small map as on a large one.
  const above = (share: number): number => Math.round(waterHeight + share * top + 150 * (1 - model));
  return {
    shape: "continents",
    mountainHeight: Math.round(mountains * rise),
    hillHeight: Math.round(hills * rise),
    waterHeight,
    mapHeight: above(HEADROOM),
    tundraHeight: above(0.5),
    snowHeight: above(0.59),
    dirtHeight: above(HEADROOM),
    biomeResolution: Math.round(200 * scale),
    scaledLayout: true,
    waterErosion: 100,
    // The water leaves nothing of what these two would do to the land.
    erosionFracture: 0,
    erosionIterations: 0,
    // Washed dirt would dam its valleys.
    dirtErosionIterations: 0,
    dirtDropCount: 40,
    cliffRatio: 2,
    biomeBeaches: 62,
    heightMapMinEdge: Math.round(48 * model * model),
    rivers: true,
    riverDensity: 45,
    riverWidth: Math.round(8 + 4 * scale),
    landmarks: true,
    forestCover: 30,
    forestSize: Math.round(110 * scale),
    treeSpacing: true,
    fullPaint: true,
    oreVeinSize: 12,
    oreMineable: true,
    freshWalls: true,
    forage: true,
    spawnPoints: true,
    contourInterval: 50 * Math.round(2 * scale),
  };
}

function chains(continentChains: number, peninsulaChains: number, islandChains: number): Partial<Settings> {
  return { continentChains, peninsulaChains, islandChains };
}

const STYLES: Record<Settings["style"], Style> = {
  classic: () => ({}),
  continents: (scale) => ({
    ...relief(scale, 1500, 230),
    climate: "varied",
    landShare: 34,
    continents: 3,
    ...chains(5, 4, 6),
    cliffShare: 28,
  }),
  archipelago: (scale) => ({
    ...relief(scale, 1000, 125),
    climate: "tropical",
    landShare: 22,
    continents: 12,
    ...chains(12, 4, 23),
    cliffShare: 26,
    biomeBeaches: 85,
    riverDensity: 75,
    riverWidth: Math.round(5 + 3 * scale),
  }),
  riverlands: (scale) => ({
    ...relief(scale, 1000, 240),
    climate: "temperate",
    landShare: 44,
    continents: 1,
    ...chains(4, 3, 3),
    cliffShare: 22,
    riverDensity: 68,
    riverWidth: Math.round(10 + 5 * scale),
  }),
  highlands: (scale) => ({
    ...relief(scale, 1900, 280),
    climate: "cold",
    landShare: 43,
    continents: 1,
    ...chains(8, 5, 3),
    cliffShare: 36,
  }),
};

export function styleSettings(style: Settings["style"], mapSize: number): Partial<Settings> {
  return STYLES[style](scaleOf(mapSize));
}

/** What a layout wants, over its style's values. */
export function layoutSettings(layout: Settings["layout"] | undefined, style: Partial<Settings>): Partial<Settings> {
  if (layout !== "kingdoms") return {};
  // A varied climate would give one kingdom the tundra, and another the desert.
  return { starterSupplies: true, ...style.climate === "varied" && { climate: "temperate" } };
}

/** A style's heights, moved to suit the water and the mountains that the user asks for, so that no peak is cut off. */
export function withRoomFor(given: Partial<Settings>, style: Partial<Settings>): Partial<Settings> {
  const more = (name: "waterHeight" | "mountainHeight" | "hillHeight"): number =>
    (given[name] ?? style[name]!) - style[name]!;
  const water = more("waterHeight");
  const room = water + Math.max(0, Math.round(HEADROOM * (more("mountainHeight") + more("hillHeight"))));
  const moved = (name: "mapHeight" | "dirtHeight" | "tundraHeight" | "snowHeight", by: number): number =>
    Math.min(style[name]! + by, GROUPS.Map.mapHeight.max);
  return {
    ...style,
    mapHeight: moved("mapHeight", room),
    dirtHeight: moved("dirtHeight", room),
    tundraHeight: moved("tundraHeight", water),
    snowHeight: moved("snowHeight", water),
  };
}

/** 1 at 1024, and doubled for each two doublings of the map: larger maps get larger landforms. */
export function scaleOf(mapSize: number): number {
  return Math.sqrt(mapSize / 1024);
}
