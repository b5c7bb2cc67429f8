// Laying a `biome` or a `forest` mark.
import { clamp } from "../../base/numbers.ts";
import { partNear } from "../../design/outline.ts";
import { type Region, regionIn } from "../../design/region.ts";
import { indexIn, rowsOf } from "../../grid/grid.ts";
import { randomBitsAt, randomKey, tileHash } from "../../grid/random.ts";
import { holds, type Rect } from "../../grid/rect.ts";
import type { Biome, Bounds } from "../../settings/biome_row.ts";
import { GROUND, IS_PLANT, typeSet } from "../../wurm/tiles.ts";
import { bears } from "../bearing.ts";
import type { Canvas } from "../canvas.ts";
import { standardBiomes } from "../climate/table.ts";
import { mixAt, plantAt, type Vegetation, vegetationOf } from "../climate/vegetation.ts";
import { flowerOf, grassData, type Ground, MEDIUM_GRASS, perTile, someTile } from "../ground.ts";
import type { CoverSettings } from "../landscape.ts";
import { NEEDS_ROOM, treeSiteFinder } from "../spacing.ts";
import { Texture } from "../texture.ts";
import type { MarkedBiome, Zone } from "./zones.ts";

/** Players must still be able to find these. */
const SPARED = typeSet((_, id) => id === GROUND.clay || id === GROUND.tar || id === GROUND.peat);
/** A region leaves deeper water as it is. */
const DEEPEST = -20;
/** Sand and shingle up to this height are a beach. */
const BEACH_HEIGHT = 18;
/** An edge is moved outward by this share of its wander, so that its bays cut less deeply into what was drawn. */
const LEAN = 0.15;
/** A fringe's mean width, as a share of the edge's wander. */
const FRINGE = 0.5;
/** A natural border is mixed over at most this many tiles on each side. */
const MIXING = 1.5;
/** The width of patches, clearings and stands: a share of their mark's girth, within these limits in tiles. */
const GRAIN = { ofGirth: 0.55, least: 8, most: 48 };

type Range = Required<Bounds>;

interface CompiledZone extends Record<keyof NonNullable<Zone["where"]>, Range> {
  vegetation: Vegetation;
  /** The share of its tiles that have a tree. */
  trees: number;
}

interface CompiledBiome {
  zones: CompiledZone[];
  fringe: CompiledZone[];
  /** The types that the fringe replaces. */
  over: Uint8Array;
  takesShore: boolean;
}

/** `rows` are the climate's table of biomes. */
function compiledBiome(biome: MarkedBiome, rows: readonly Biome[], plantDensity: number): CompiledBiome {
  const range = ({ min = -Infinity, max = Infinity }: Bounds = {}): Range => ({ min, max });
  const compiled = ({ like, where = {}, cover = 0, ...own }: Zone): CompiledZone => ({
    height: range(where.height),
    slope: range(where.slope),
    temperature: range(where.temperature),
    patch: range(where.patch),
    vegetation: vegetationOf({ ...rows.find(({ name }) => name === like)!, ...own }, plantDensity),
    trees: cover / 100,
  });
  const { zones, fringe, takesShore = false } = biome;
  const over = typeSet((_, id) => fringe.over.some((name) => GROUND[name] === (IS_PLANT[id] ? GROUND.grass : id)));
  return { zones: zones.map(compiled), fringe: [compiled(fringe)], over, takesShore };
}

/** How far beyond its edge a region may change the ground. */
export function reachOf({ wander }: Region): number {
  return (LEAN + 1.5 * FRINGE) * wander + mixingOf(wander);
}

function mixingOf(wander: number): number {
  return Math.min(MIXING, wander / 6);
}

function within({ min, max }: Range, value: number): boolean {
  return value >= min && value <= max;
}

/** The mean over three tiles each way, because a single tile's would speckle rough ground. */
function slopeAround({ surface, width }: Ground, i: number): number {
  const nw = surface[i - width - 1], ne = surface[i - width + 2];
  const sw = surface[i + 2 * width - 1], se = surface[i + 2 * width + 2];
  return (Math.max(nw, ne, sw, se) - Math.min(nw, ne, sw, se)) / 3;
}

/** One region over one window. */
interface RegionWindow {
  canvas: Canvas;
  biome: CompiledBiome;
  wander: number;
  texture: Texture;
}

/** Gives whether it laid any tile in `tally`. */
type LayRegion = (canvas: Canvas, area: Rect, region: Region, wanted: MarkedBiome, tally: Rect) => boolean;

export function regionLayer(settings: CoverSettings, side: number): LayRegion {
  const { biomeSeed, biomeFlowerDensity, biomePlantDensity, treeSpacing } = settings;
  const rows = standardBiomes(settings, side);
  const biomeKey = randomKey(biomeSeed, "biomes"), plantKey = randomKey(biomeSeed, "plant");
  const flowerShare = biomeFlowerDensity / 100;
  const isTreeSite = treeSpacing ? treeSiteFinder(biomeSeed) : undefined;
  // Many marks may ask for the same biome.
  const compiled = new Map<string, CompiledBiome>();

  /** Gives 0 for none. */
  function plantOf(zone: CompiledZone, texture: Texture, x: number, y: number, bits: number, random: number): number {
    const chance = zone.trees > 0 ? texture.treeChance(x, y, zone.trees) : 0;
    const hasRoom = chance > 0 && isTreeSite?.(x, y);
    if (random >= chance && !hasRoom) return plantAt(zone.vegetation, bits);
    const tree = texture.tree(x, y, zone.vegetation, bits);
    // Crowded oaks and willows would be replaced by a species that the mark did not ask for.
    const grows = treeSpacing && NEEDS_ROOM.includes(tree) ? hasRoom : random < chance;
    return grows ? tree : 0;
  }

  /** Gives whether the tile took the region. */
  function layTile({ canvas, biome, wander, texture }: RegionWindow, x: number, y: number, depth: number): boolean {
    const before = canvas.typeAt(x, y);
    if (SPARED[before]) return false;
    const hash = tileHash(x, y);
    const bits = randomBitsAt(biomeKey, hash);
    const patch = texture.patch(x, y);
    const inward = depth + LEAN * wander + mixingOf(wander) * ((bits >> 26) / 15.5 - 1);
    if (inward < 0 && (!biome.over[before] || -inward > FRINGE * wander * (0.5 + patch / 100))) return false;

    const { ground } = canvas;
    const { surface, width } = ground;
    const i = indexIn(ground, x, y);
    const height = Math.min(surface[i], surface[i + 1], surface[i + width], surface[i + width + 1]);
    if (height < DEEPEST) return false;
    const isBeach = height <= BEACH_HEIGHT && (before === GROUND.sand || before === GROUND.gravel);
    if (isBeach && !canvas.isLaid(x, y) && (inward < 0 || !biome.takesShore)) return false;

    const slope = perTile(slopeAround(ground, i), ground.spacing);
    const temperature = texture.temperature(x, y, height);
    for (const zone of inward < 0 ? biome.fringe : biome.zones) {
      if (!within(zone.height, height) || !within(zone.slope, slope)) continue;
      if (!within(zone.patch, patch) || !within(zone.temperature, temperature)) continue;
      const { grounds } = zone.vegetation;
      // A mix is tested by its first type, or the dirt between reeds would spread over dry land.
      if (!bears(ground, i, grounds[0])) continue;
      const type = mixAt(grounds, bits);
      const plantBits = randomBitsAt(plantKey, hash);
      const plant = height >= 0 ? plantOf(zone, texture, x, y, bits, (plantBits & 0xffff) / 0x10000) : 0;
      const flower = flowerOf((plantBits >> 16) / 0x8000, flowerShare);
      canvas.lay(x, y, plant || type, grassData(MEDIUM_GRASS + +(patch > 60), flower));
      return true;
    }
    return false;
  }

  return (canvas, area, region, wanted, tally) => {
    const { ground } = canvas;
    const reach = reachOf(region);
    const part = partNear(region, area, region.wander + reach);
    if (!part || !someTile(ground, part, (i) => ground.surface[i] >= DEEPEST)) return false;
    const depths = regionIn(region, part, reach)!;
    const grain = clamp(GRAIN.ofGirth * region.girth, GRAIN.least, GRAIN.most);
    const key = JSON.stringify(wanted);
    const biome = compiled.get(key) ?? compiledBiome(wanted, rows, biomePlantDensity);
    compiled.set(key, biome);
    const laying = { canvas, biome, wander: region.wander, texture: new Texture(canvas.textures, depths, grain) };
    let isLaid = false;
    for (const [row, y] of rowsOf(depths)) {
      for (let k = 0, x = depths.x; k < row.length; k++, x++) {
        if (row[k] >= -reach && layTile(laying, x, y, row[k])) isLaid ||= holds(tally, { x, y });
      }
    }
    return isLaid;
  };
}
