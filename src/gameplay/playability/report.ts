// How good a world is to play on: its figures, and findings with the settings that would help.
import { percent } from "../../base/numbers.ts";
import { counted, list } from "../../base/text.ts";
import type { Engine } from "../../compute/stage.ts";
import { KINGDOM_NAMES } from "../../design/names.ts";
import { hasRule, type RULE_SETTINGS } from "../../settings/generators.ts";
import type { Only } from "../../settings/table.ts";
import { ARRIVAL_BAND } from "../../wurm/checks.ts";
import { BOAT_DEPTH, type DepthCounts, type Layers, SHIP_DEPTH } from "./band.ts";
import { bitOf, type Material, MATERIALS, RESOURCES } from "./materials.ts";
import { forestZones, makeOverview } from "./overview.ts";
import { type Making, type Need, remedyFor } from "./remedies.ts";
import { FLAT_SLOPE } from "./sites.ts";
import { chooseSites, describeSpawns, spawnSql } from "./spawns.ts";
import type { Advice, Playability, Resource, Sailable, Spawn, SpawnPoint } from "./types.ts";

function sailable({ boat, ship }: DepthCounts, tiles: number): Sailable {
  return { boatPercent: percent(boat, tiles), shipPercent: percent(ship, tiles) };
}

interface Circumstances {
  /** The spawn points, if they are settled already. */
  placed?: readonly Spawn[];
  /** What the world says of its settings, which decides by which rule they are otherwise chosen. */
  origin?: Partial<Only<typeof RULE_SETTINGS>>;
  making?: Making;
}

export async function assessPlayability(
  engine: Engine,
  meshes: Layers,
  { placed, origin: { generator = 1, style = "classic" } = {}, making }: Circumstances = {},
): Promise<Playability> {
  const isFair = hasRule({ generator, style }, "fair spawns");
  const overview = await makeOverview(engine, meshes, placed);
  const { cells, landMasses, islets, whole, border } = overview;
  const spawns = placed?.map((spawn, i) => ({ ...spawn, ...overview.footings[i] })) ??
    chooseSites(overview, KINGDOM_NAMES.length, isFair).map((site, i) => ({ ...site, kingdom: KINGDOM_NAMES[i] }));
  const spawnPoints = describeSpawns(spawns, overview, meshes);
  const present = cells.materials.reduce((all, some) => all | some);
  const figures: Figures = {
    spawnPoints,
    spawnSql: spawnSql(spawnPoints),
    flatPercent: percent(cells.flatTiles.reduce((sum, count) => sum + count), whole.tiles - whole.water),
    landMasses,
    islets,
    forestZones: forestZones(overview),
    water: sailable(whole, whole.water),
    border: sailable(border, border.tiles),
    lacks: MATERIALS.filter((material) => !(present & bitOf(material))),
  };
  return { ...figures, findings: adviseOn(figures, making) };
}

/** Tiles. A kilometre each way is no longer an errand. */
const LONG_WALK = 250;
/** The percentages below which there is too little of something, or above which too much. */
const LIMITS = { flatLand: 15, shipWater: 50, landByBoat: 25, landByCart: 25 };

type Figures = Omit<Playability, "findings" | "lacks"> & { lacks: Material[] };

interface Lack extends Pick<Advice, "severity" | "code" | "message"> {
  need: Need;
}

function lack(severity: Lack["severity"], code: string, message: string, need: Need): Lack {
  return { severity, code, message, need };
}

/** Rounded up, so that a little is never shown as none. */
function shortfall(percent: number): string {
  return `${Math.ceil(100 - percent)}%`;
}

function* onSpawns({ spawnPoints, flatPercent, landMasses }: Figures): Generator<Lack> {
  const homeless = KINGDOM_NAMES.filter((kingdom) => !spawnPoints.some((point) => point.kingdom === kingdom));
  const need = landMasses.length > 0 && flatPercent < LIMITS.flatLand ? "flatter land" : "more land";
  if (spawnPoints.length === 0) {
    const message = "There is no good site for a spawn point: no dry, flat, open ground with room to settle.";
    yield lack("warning", "no-spawn-site", message, need);
  } else if (homeless.length > 0) {
    const message = `There is no spawn point for ${list(homeless, "or")}: no other good site is far enough away.`;
    yield lack("warning", "few-spawn-sites", message, need);
  }
  for (const resource of RESOURCES) {
    const far = spawnPoints.filter(({ distances }) => (distances[resource] ?? 0) > LONG_WALK);
    if (far.length === 0) continue;
    const walks = far.map(({ kingdom, distances }) => `${counted(distances[resource]!, "tile")} for ${kingdom}`);
    const message = `The way to ${resource} is ${list(walks, "and")}.`;
    yield lack("note", `far-from-${resource}`, message, resource);
  }
}

const kingdomsOf = (points: readonly SpawnPoint[]): string => list(points.map(({ kingdom }) => kingdom), "and");

function* onCarts({ spawnPoints, landMasses, lacks }: Figures): Generator<Lack> {
  for (const points of Map.groupBy(spawnPoints, ({ x, y }) => `${x},${y}`).values()) {
    const [{ x, y, landMass, nearestLand, byCart }] = points;
    const start = `From the spawn point of ${kingdomsOf(points)}, at (${x}, ${y}), a cart reaches`;
    const home = Math.min(nearestLand, landMasses[landMass]?.tiles ?? 0);
    if (100 * byCart.land < LIMITS.landByCart * home) {
      const message = `${start} only ${counted(byCart.land, "tile")} of land: slopes or water shut it in.`;
      yield lack("warning", "boxed-in", message, "a way out");
    }
    const missing = RESOURCES.filter((resource) => !byCart.resources.includes(resource) && !lacks.includes(resource));
    if (missing.length > 0) yield lack("note", "beyond-carts", `${start} no ${list(missing, "or")}.`, "a way out");
  }
  // A road cannot join what the sea parts.
  for (const points of Map.groupBy(spawnPoints, ({ landMass }) => landMass).values()) {
    const isCutOff = ({ kingdom, byCart }: SpawnPoint): boolean =>
      points.some((other) => other.kingdom !== kingdom && !byCart.joins.includes(other.kingdom));
    if (points[0].landMass < 0 || !points.some(isCutOff)) continue;
    const message = `The spawn points of ${kingdomsOf(points)} are on one land mass, but are not all joined for carts.`;
    yield lack("note", "spawns-not-joined", message, "a way between");
  }
}

function* onLand({ flatPercent, forestZones, landMasses, lacks }: Figures): Generator<Lack> {
  if (flatPercent < LIMITS.flatLand) {
    const message = `Only ${flatPercent.toFixed(1)}% of the land is flat, with no slope over ${FLAT_SLOPE}.`;
    yield lack("warning", "steep-land", message, "flatter land");
  }
  if (forestZones === 0) {
    const message = "No zone has enough trees to count as forest, which some creatures need for their dens.";
    yield lack("warning", "no-forest", message, "trees");
  }
  for (const material of lacks) {
    const severity = RESOURCES.includes(material as Resource) ? "warning" : "note";
    const message = `Players can get no ${material} anywhere on the map.`;
    yield lack(severity, `no-${material.replace(" ", "-")}`, message, material);
  }
  const tilesOf = (masses: typeof landMasses): number => masses.reduce((sum, { tiles }) => sum + tiles, 0);
  const byBoat = 100 * tilesOf(landMasses.filter(({ needsBoat }) => needsBoat)) / tilesOf(landMasses);
  if (byBoat > LIMITS.landByBoat) {
    const message = `${Math.round(byBoat)}% of the land takes a boat to reach from the largest land mass.`;
    yield lack("note", "divided-land", message, "joined land");
  }
}

function* onWater({ water, border, lacks }: Figures): Generator<Lack> {
  if (border.shipPercent < 100) {
    const [severity, percent, vessels, depth] = border.boatPercent < 100
      ? ["warning", border.boatPercent, "small boats", BOAT_DEPTH] as const
      : ["note", border.shipPercent, "large ships", SHIP_DEPTH] as const;
    const message = `Ships from linked servers arrive within ${ARRIVAL_BAND} tiles of the edge, and ` +
      `${shortfall(percent)} of that band lacks the depth of ${depth} that ${vessels} need.`;
    yield lack(severity, "shallow-border", message, "deep border");
  }
  if (water.shipPercent < LIMITS.shipWater && !lacks.includes("water")) {
    const message = `${shortfall(water.shipPercent)} of the water is too shallow for large ships.`;
    yield lack("note", "shallow-water", message, "deep water");
  }
}

function adviseOn(figures: Figures, making?: Making): Advice[] {
  // With nowhere to live, the lack of everything else is not worth a list.
  const land = figures.landMasses.length > 0 ? onLand(figures) : [];
  const all = [...onSpawns(figures), ...onCarts(figures), ...land, ...onWater(figures)]
    .map(({ need, ...finding }) => ({ ...finding, ...remedyFor(need, making) }));
  return ["warning", "note"].flatMap((first) => all.filter(({ severity }) => severity === first));
}
