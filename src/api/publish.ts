// A map for the players, from any world.
import { dirname, join, readResvgFiles, resolve } from "../base/deps.ts";
import { checkRoom } from "../base/disk.ts";
import { checkTargets } from "../base/drafts.ts";
import { InputError } from "../base/errors.ts";
import { exists } from "../base/files.ts";
import { isWithin, type Path } from "../base/paths.ts";
import { v } from "../base/schema.ts";
import { discardAbandoned, temporaryFolder } from "../base/temporary.ts";
import type { Message, RunOptions } from "../compute/options.ts";
import { Run } from "../compute/run.ts";
import type { Engine } from "../compute/stage.ts";
import { readDesign } from "../design/file.ts";
import { holdsWorld } from "../folder/layout.ts";
import { openMeshes, requireMeshes } from "../folder/open.ts";
import { ownSettings, publicName, worldName } from "../folder/own_settings.ts";
import { assessPlayability } from "../gameplay/playability/report.ts";
import type { Spawn } from "../gameplay/playability/types.ts";
import { keptSpawns } from "../gameplay/starts/file.ts";
import { keptWorks } from "../gameplay/works_file.ts";
import {
  deedLandmarks,
  labelLandmarks,
  readServer,
  serverBytes,
  spawnLandmarks,
  workLandmarks,
} from "../publish/landmarks.ts";
import { POSTER_BYTES } from "../publish/poster_files.ts";
import { diskBytes, publishedNames, type PublishRequest, writePublication } from "../publish/publish.ts";
import { designFileOf } from "../revise/labels.ts";
import { readOrigin } from "../revise/origin.ts";
import { resolveSettings } from "../settings/resolve.ts";
import type { Settings } from "../settings/table.ts";
import { DATABASE_FOLDER } from "../wurm/database.ts";
import type { Meshes } from "../wurm/mesh.ts";
import { type Checked, FOLDER, pathOf, RUN_CHECKS, SWITCH, withChecked } from "./arguments.ts";

export interface PublishOptions extends RunOptions {
  /** The folder for the site and the pictures. */
  out: Path;
  /** Default: the map's name, unless that is its seed. */
  title?: string;
  /** A server's world folder, for its deeds and spawn points. Default: the world, if it is one. */
  server?: Path;
  /** The design whose labels are shown. Default: the world's own. */
  design?: Path;
  /** Squares along each side of the grid. Default: 8. */
  grid?: number;
  /** Whether a server's deeds are shown. Default: true. */
  deeds?: boolean;
  /** Adds a view of the caves and their ore to the site. */
  ore?: boolean;
  /** Replaces an earlier site. */
  force?: boolean;
}

export interface PublishResult {
  folder: string;
  title: string;
  size: number;
  /** Paths within the folder. */
  files: string[];
  /** How many of each the map shows. */
  spawns: number;
  labels: number;
  deeds: number;
  /** Tunnels, canals, mines and fords. */
  works: number;
  seconds: number;
  messages: Message[];
}

const MOST_TITLE = 100;

export const GRID_RULE = { type: "integer", min: 1, max: 26 } as const;

const CHECKS = {
  ...RUN_CHECKS,
  out: v.nonOptional(FOLDER),
  title: v.message(v.pipe(v.string(), v.regex(/\S/), v.maxLength(MOST_TITLE)), `text of 1 to ${MOST_TITLE} characters`),
  server: FOLDER,
  design: { type: "path" },
  grid: GRID_RULE,
  deeds: SWITCH,
  ore: SWITCH,
  force: SWITCH,
} as const;

/** In nanoseconds a tile. */
const COSTS = { heights: 5, terrain: 80, site: 0 };
const POSTER_SECONDS = 1;

/**
 * Writes a zoomable site, a poster and the game's render.png. It never writes to the world.
 * @example
 * ```ts
 * await publish("maps/Avalon", { out: "site", title: "The Isles of Avalon" });
 * ```
 */
export function publish(world: Path, options: PublishOptions): Promise<PublishResult> {
  return withChecked(options, CHECKS, (options) => publishInto(pathOf("world", world), options));
}

/** What killed runs left in and beside the site. Those of earlier releases left a server's databases. */
function clearLeftovers(out: string): void {
  discardAbandoned(out);
  const beside = dirname(resolve(out));
  const isGranted = (name: "read" | "write"): boolean =>
    Deno.permissions.querySync({ name, path: beside }).state === "granted";
  try {
    if (isGranted("read") && isGranted("write")) discardAbandoned(beside);
  } catch (error) {
    // A web host may let us into our own folder alone.
    if (!(error instanceof Deno.errors.PermissionDenied)) throw error;
  }
}

function requestOf(world: string, { out, server, ore, force = false }: Checked<PublishOptions>): PublishRequest {
  const { top } = requireMeshes(world, ["top"]);
  if (holdsWorld(out) || [world, server].some((folder) => folder && exists(out) && isWithin(folder, out))) {
    throw new InputError(`${out} holds a world, and a site is for all to see: name another folder`);
  }
  const request: PublishRequest = { out, force, top };
  if (ore) {
    const { rock, cave } = requireMeshes(world, ["rock", "cave"]);
    request.underground = { rock, cave };
  }
  checkTargets(publishedNames(request).map((name) => join(out, name)), { replace: force });
  return request;
}

/** Whether a render that is given only this name would place the ore by the world's own seed. */
function isSeedIn(name: string, { mapName, oreSeed }: Partial<Settings>): boolean {
  return name === mapName && resolveSettings({ mapName }).settings.oreSeed === oreSeed;
}

/** The points that `install` would give a server. */
async function spawnsOf(engine: Engine, world: string): Promise<readonly Spawn[]> {
  const { top, rock, cave } = openMeshes(world).meshes as Partial<Meshes> & Pick<Meshes, "top">;
  const { spawns, problem } = await keptSpawns(engine, world, top);
  if (problem) engine.warn(`${problem}. The map shows the best sites instead.`);
  if (spawns || !rock || !cave) return spawns ?? [];
  const { settings: origin } = await readOrigin(engine, world, top.width, () => {});
  return (await assessPlayability(engine, { top, rock, cave }, { origin })).spawnPoints;
}

async function publishInto(world: string, options: Checked<PublishOptions>): Promise<PublishResult> {
  clearLeftovers(options.out);
  const request = requestOf(world, options);
  const { out, top, underground } = request;
  const size = top.width;
  const { grid = 8, server = exists(join(world, DATABASE_FOLDER)) ? world : undefined } = options;
  const resvg = await readResvgFiles();
  using spare = temporaryFolder(out);

  const costs = { spawns: server ? 0 : 40, ore: underground ? 40 : 0, poster: 1e9 * POSTER_SECONDS / size ** 2 };
  const plan = Math.max(POSTER_BYTES, server ? serverBytes(server) : 0);
  const setup = { size: top, plan, scratch: join(spare.path, "layers") };
  using run = await Run.open(options, { ...setup, costs: { checks: 0, ...COSTS, ...costs } });
  checkRoom(out, diskBytes(request, run.budget.layers));
  const { served, own, origin, design } = await run.step("checks", async (engine) => ({
    served: server ? await readServer(server, size) : undefined,
    own: await ownSettings(engine, world),
    // Its warnings concern only a revision.
    origin: await readOrigin(engine, world, size, () => {}),
    design: options.design ?? await designFileOf(engine, world),
  }));
  const labels = labelLandmarks(design ? (await readDesign(design, { lastKeyWins: !options.design })).marks : [], size);
  const spawns = spawnLandmarks(served?.spawns ?? await run.step("spawns", (engine) => spawnsOf(engine, world)));
  const deeds = deedLandmarks(served && options.deeds !== false ? served.deeds : []);
  const works = workLandmarks((await keptWorks(world, size, (text) => run.tell("warning", text))).works);
  const title = options.title ??
    publicName(served?.mapName || worldName({ ...origin.settings, ...own }, world), "World map");
  if (!underground && isSeedIn(title, origin.settings)) {
    const remedy = "`terrane revise --ore-seed N` places it by a number that only you know";
    run.tell("warning", `The world's ore follows from its name, so anyone with Terrane can find it. ${remedy}.`);
  }
  const columns = Array.from({ length: grid }, (_, i) => String.fromCharCode(65 + i));

  await writePublication(
    run,
    request,
    { title, size, columns, landmarks: [...spawns, ...labels, ...works, ...deeds] },
    resvg,
  );
  const counts = { spawns: spawns.length, labels: labels.length, deeds: deeds.length, works: works.length };
  const { seconds, messages } = run;
  return { folder: out, title, size, files: publishedNames(request), ...counts, seconds, messages };
}
