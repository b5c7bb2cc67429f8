// The playability report as text: all of it for `inspect`, and the parts that `render` shows.
import { type Advice, type LandMass, type Playability, RESOURCES, type SpawnPoint } from "../api/reports.ts";
import { counted, list } from "../base/text.ts";
import { labelled, table } from "./terminal.ts";

const MASSES_SHOWN = 5;

/** Rows of cells as lines, with the first column set left and the others right. */
function columns(rows: string[][]): string[] {
  const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => row[i].length)));
  return rows.map((row) =>
    row.map((cell, i) => i === 0 ? cell.padEnd(widths[i]) : cell.padStart(widths[i])).join("  ")
  );
}

function spawnCells({ kingdom, x, y, height, distances }: SpawnPoint): string[] {
  return [kingdom, ...[x, y, height, ...RESOURCES.map((resource) => distances[resource] ?? "none")].map(String)];
}

function reachCells({ kingdom, nearestLand, byCart }: SpawnPoint): string[] {
  const missing = RESOURCES.filter((resource) => !byCart.resources.includes(resource));
  const resources = missing.length === 0
    ? "all"
    : missing.length > 2
    ? byCart.resources.join(", ") || "none"
    : `no ${list(missing, "or")}`;
  const tiles = [nearestLand, byCart.land].map((count) => count.toLocaleString("en"));
  return [kingdom, ...tiles, resources, byCart.joins.map(initials).join(", ") || "none"];
}

/** As players write them: JK, MR and HotS. */
function initials(kingdom: string): string {
  return kingdom.split(/[ -]/).map((word) => word[0]).join("");
}

export function spawnLines({ spawnPoints, spawnSql }: Playability): string[] {
  if (spawnSql === null) return ["No spawn points."];
  return [
    "Spawn points, and the tiles from each to the nearest resources",
    ...columns([["", "x", "y", "height", ...RESOURCES], ...spawnPoints.map(spawnCells)]).map((line) => `  ${line}`),
    "The tiles of land nearest to each, and what a cart reaches from it",
    ...columns([["", "nearest", "by cart", "resources", "spawns"], ...spawnPoints.map(reachCells)]).map((line) =>
      `  ${line}`
    ),
    "For a server's folder with these set: terrane install WORLD --template DIR --out DIR",
    "To set them by hand, stop the server and run this on sqlite/wurmlogin.db:",
    `  ${spawnSql}`,
  ];
}

/** The finding, and under it what to change. */
export function adviceLines({ severity, message, raise, lower, edit }: Advice): string[] {
  const changes = Object.entries({ raising: raise, lowering: lower }).filter(([, names]) => names.length > 0);
  const advice = [...changes.map(([verb, names]) => `${verb} ${list(names, "or")}`), edit].join(", or ");
  return [`${severity}: ${message}`, `  Try ${advice}.`];
}

function massLine({ x, y, tiles, needsBoat }: LandMass, index: number, spawnPoints: SpawnPoint[]): string {
  const kingdoms = spawnPoints.filter(({ landMass }) => landMass === index).map(({ kingdom }) => kingdom);
  const way = index === 0 ? "the largest" : needsBoat ? "needs a boat" : "a swim or a bridge away";
  const home = kingdoms.length > 0 ? `; home of ${list(kingdoms, "and")}` : "";
  return `${counted(tiles, "tile")}, north tip (${x}, ${y}), ${way}${home}`;
}

function massLines({ landMasses, islets, spawnPoints }: Playability): string[] {
  const isShown = (index: number): boolean =>
    index < MASSES_SHOWN || spawnPoints.some(({ landMass }) => landMass === index);
  const shown = landMasses.flatMap((mass, index) => isShown(index) ? massLine(mass, index, spawnPoints) : []);
  const others = landMasses.filter((_, index) => !isShown(index));
  const byBoat = others.filter(({ needsBoat }) => needsBoat).length;
  return [
    ...shown.length > 0 ? shown : ["none"],
    ...others.length > 0 ? [`${others.length} more, ${byBoat} needing a boat`] : [],
    ...islets > 0 ? [counted(islets, "islet")] : [],
  ];
}

export function playabilityLines(playability: Playability): string[] {
  const { flatPercent, forestZones, water, border, lacks } = playability;
  // Rounded down, so that 100% means all.
  const share = (percent: number): string => `${Math.floor(10 * percent) / 10}%`;
  const sailable = ({ boatPercent, shipPercent }: typeof water): string =>
    `${share(boatPercent)} deep enough for small boats, ${share(shipPercent)} for large ships`;
  return [
    "Playability",
    ...table([
      ["Flat land", `${flatPercent.toFixed(1)}% of the land`],
      ...labelled("Land masses", massLines(playability)),
      ["Forest zones", String(forestZones)],
      ["Water", sailable(water)],
      ["Border band", sailable(border)],
      ["Lacks", lacks.join(", ") || "nothing"],
    ]),
    "",
    ...spawnLines(playability),
  ];
}
