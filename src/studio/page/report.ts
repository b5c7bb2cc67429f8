// The world's figures, faults and playability: in the side panel, and as pins on the map.
import type { Advice, Finding, LandMass, Playability, SpawnPoint } from "../../api/reports.ts";
import type { Inspection, Point } from "../protocol.ts";
import { call } from "./api.ts";
import { computed, effect, L, signal } from "./deps.ts";
import { button, type Child, div, el, facts, help, link, live, part, until, watch } from "./dom.ts";
import { form } from "./form.ts";
import { install } from "./install.ts";
import { goTo, map, middleOf } from "./map.ts";
import { notify } from "./notices.ts";
import { reveal } from "./settings_panel.ts";
import { shownKind, shownMap, world } from "./status.ts";
import { marked, pinsShown } from "./viewing.ts";

/** A report reads every tile. On a larger world that takes long enough to be the user's choice. */
const LARGEST_UNASKED = 4096;
/** Only the largest islands get a pin: a large map may have hundreds. */
const MOST_BOAT_PINS = 12;
const SEVERITIES = ["fault", "warning", "note"] as const;

type AnyFinding = Finding & Partial<Pick<Advice, "raise" | "lower" | "edit">>;
type Start = SpawnPoint & { label: string };

const report = signal<Inspection | "reading" | null>(null);

/** A server's spawn points are in its database, which the report does not read. */
const isServers = computed(() => form.value.world.owner === "server");

export function mountReport(): void {
  watch(world, (info) => {
    report.value = null;
    if (info && info.size <= LARGEST_UNASKED) fetchReport(info.id);
  });
  live(part("div", "report"), () => {
    const info = world.value;
    if (!info) return [help("Render or open a world to see its spawn points, and how it would play.")];
    if (report.value === "reading") return [help(`Reading ${info.title}…`)];
    if (report.value) return [shownKind.value !== "world" && help(`Of ${info.title}`), ...sections(report.value)];
    return [help("The report reads the whole world."), button("Make the report", () => fetchReport(info.id))];
  });

  const pins = L.layerGroup().addTo(map);
  effect(() => {
    const isOfThisMap = shownKind.value === "world";
    const playability = isOfThisMap && report.value !== "reading" && report.value?.playability;
    part("button", "pins").disabled = !playability && !shownMap.value?.works?.length;
    pins.clearLayers();
    if (!playability || !pinsShown.value) return;
    const byBoat = playability.landMasses.filter(({ needsBoat }) => needsBoat).slice(0, MOST_BOAT_PINS);
    const starts = isServers.value ? [] : sharedStarts(playability.spawnPoints).map(spawnPin);
    for (const pin of [...byBoat.map(boatPin), ...starts]) pins.addLayer(pin);
  });
}

async function fetchReport(map: string): Promise<void> {
  let answer: Inspection | null = null;
  report.value = "reading";
  try {
    answer = await call("report", { map });
  } finally {
    if (world.value?.id === map) report.value = answer;
  }
}

async function showTile({ x, y }: Point): Promise<void> {
  if (shownKind.value !== "world") await call("show", { kind: "world" });
  // The status may come after the answer, and would fit a map of another size to the screen.
  await until(() => shownKind.value === "world");
  marked.value = { x, y };
  goTo({ x, y });
}

const percent = (value: number): string => `${value.toFixed(1)}%`;
const placeLink = (tile: Point): Child => link(`${tile.x}, ${tile.y}`, () => showTile(tile));

function sections({ landPercent, highest, playability, findings }: Inspection): Child[] {
  const all: AnyFinding[] = [...findings, ...playability?.findings ?? []];
  const bySeverity = SEVERITIES.flatMap((one) => all.filter(({ severity }) => severity === one));
  return [
    facts([
      ["Land", landPercent !== undefined && percent(landPercent)],
      ["Highest above water", highest && el("span", {}, `${highest.height} at `, placeLink(highest))],
      ...playability ? playFacts(playability) : [],
    ]),
    ...playability ? spawnSection(playability) : [],
    el("h3", {}, "Findings"),
    ...bySeverity.length > 0 ? bySeverity.map(findingRow) : [help("None.")],
  ];
}

function playFacts({ flatPercent, landMasses, islets, forestZones, water, lacks }: Playability): [string, Child][] {
  return [
    ["Flat land", percent(flatPercent)],
    ["Land masses, islets", `${landMasses.length}, ${islets}`],
    ["Forest zones", String(forestZones)],
    ["Water for boats, ships", `${percent(water.boatPercent)}, ${percent(water.shipPercent)}`],
    ["Lacks", lacks.join(", ") || "nothing"],
  ];
}

/** One for each place, however many kingdoms start there. */
function sharedStarts(spawns: readonly SpawnPoint[]): Start[] {
  return [...Map.groupBy(spawns, ({ x, y }) => `${x} ${y}`).values()].map((group) => ({
    ...group[0],
    label: group.length > 2 ? "All kingdoms" : group.map(({ kingdom }) => kingdom).join(", "),
  }));
}

function spawnSection({ spawnPoints, spawnSql }: Playability): Child[] {
  if (spawnSql === null) return [];
  const copy = (): Promise<void> => navigator.clipboard.writeText(spawnSql).then(() => notify("note", "Copied"));
  const byHand = Object.assign(link("Copy SQL", copy), { title: spawnSql });
  const advice = isServers.value
    ? help("The server's own may be elsewhere: Revise draws them on the map. To move them here: ", byHand)
    : help(link("Install", install), " sets them on a server. By hand: ", byHand);
  return [
    el("h3", {}, isServers.value ? "Sites for spawn points" : "Spawn points"),
    facts(sharedStarts(spawnPoints).map((start) => [start.label, placeLink(start)])),
    advice,
  ];
}

function findingRow({ severity, message, tiles = [], raise = [], lower = [], edit }: AnyFinding): Child {
  const remedy = (verb: string) => (name: string): Child => link(`${verb} ${name}`, () => reveal(name));
  const links = [...tiles.map(placeLink), ...raise.map(remedy("Raise")), ...lower.map(remedy("Lower"))];
  return div(`finding ${severity}`, el("p", {}, edit ? `${message} Try ${edit}.` : message), ...links);
}

/** Leaflet takes a string for markup, so it is given only elements. */
function pin(tile: Point, className: string, label: string, ...details: Child[]): L.Marker {
  const icon = L.divIcon({ className: `pin ${className}`, html: el("span", {}, label), iconSize: [12, 12] });
  return L.marker(middleOf(tile), { icon })
    .on("click", () => showTile(tile))
    .on("keypress", ({ originalEvent }) => originalEvent.key === "Enter" && showTile(tile))
    .bindTooltip(el("div", {}, ...details), { className: "card", direction: "top", offset: [0, -8], opacity: 1 });
}

function spawnPin(spawn: Start): L.Marker {
  const walks = Object.entries(spawn.distances).map(([need, tiles]) => [need, String(tiles ?? "none")] as const);
  const land = facts([
    ["Nearest to it", spawn.nearestLand.toLocaleString("en")],
    ["Reached by cart", spawn.byCart.land.toLocaleString("en")],
  ]);
  const details = [el("b", {}, "Tiles of land"), land, el("b", {}, "Tiles to the nearest"), facts(walks)];
  return pin(spawn, "spawn", spawn.label, ...details);
}

function boatPin(land: LandMass): L.Marker {
  return pin(land, "boat", "", `${land.tiles.toLocaleString("en")} tiles of land that only a boat can reach`);
}
