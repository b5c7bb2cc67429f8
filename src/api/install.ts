// A finished world, as a folder that a server's launcher offers.
import { basename, join, resolve } from "../base/deps.ts";
import { InputError } from "../base/errors.ts";
import { exists } from "../base/files.ts";
import type { Path } from "../base/paths.ts";
import { check, v } from "../base/schema.ts";
import { list } from "../base/text.ts";
import { schemaOf } from "../base/values.ts";
import type { Message, RunOptions } from "../compute/options.ts";
import { Run } from "../compute/run.ts";
import { DESIGN_FILE, MESHES, serverFilesIn, WORKS_FILE } from "../folder/layout.ts";
import { ownSettings, publicName, worldName } from "../folder/own_settings.ts";
import { copyTree, StagedFolder } from "../folder/staged_folder.ts";
import { checkNeeds } from "../pipeline/needs.ts";
import { carryWorks, keptWorks } from "../gameplay/works_file.ts";
import { removeOldMap } from "../install/old_map.ts";
import { checkServerRow, setServerRow } from "../install/server_row.ts";
import { type Alteration, checkTemplate, copyDatabases, copyOtherFiles } from "../install/template.ts";
import { checkUnplayed } from "../install/unplayed.ts";
import { checkWorld, spawnPointsOf } from "../install/world.ts";
import type { SpawnPoint } from "../gameplay/playability/types.ts";
import { openOld } from "../revise/copy.ts";
import { carryGravel } from "../revise/gravel.ts";
import { readLabels, writeLabels } from "../revise/labels.ts";
import { readOrigin, writeOrigin } from "../revise/origin.ts";
import { LARGEST_SERVER_SIZE } from "../wurm/mesh.ts";
import { type Checked, FOLDER, pathOf, RUN_CHECKS, withChecked } from "./arguments.ts";

export interface InstallOptions extends RunOptions {
  /** A server's world folder that nobody has played on, such as `dist/Creative`. */
  template: Path;
  /** The new folder. */
  out: Path;
  /** The map's name in the game. Default: the one that it was rendered with, or else its folder's; never a seed. */
  name?: string;
}

export interface InstallResult {
  folder: string;
  name: string;
  size: number;
  /** A kingdom that has none was given the first. */
  spawnPoints: SpawnPoint[];
  /** Each way in which the folder differs from the template. */
  changes: Alteration[];
  seconds: number;
  messages: Message[];
}

const NAME = schemaOf({ type: "name" });
const CHECKS = { ...RUN_CHECKS, template: v.nonOptional(FOLDER), out: v.nonOptional(FOLDER), name: NAME };
const COSTS = { template: 1, checks: 4, spawns: 4, copying: 8, saving: 4 };

/**
 * Makes the new folder `out`: a copy of `template` with the world in place of its map. It writes to neither.
 * @example
 * ```ts
 * await install("maps/Avalon", { template: "server/dist/Creative", out: "server/Avalon" });
 * ```
 */
export function install(world: Path, options: InstallOptions): Promise<InstallResult> {
  return withChecked(options, CHECKS, (options) => installInto(pathOf("world", world), options));
}

async function installInto(world: string, options: Checked<InstallOptions>): Promise<InstallResult> {
  const { template, out } = options;
  check("the new folder's name", NAME, basename(resolve(out)));
  const meshes = openOld(world);
  const size = meshes.top.width;
  if (size > LARGEST_SERVER_SIZE) {
    throw new InputError(`${world} is ${size} tiles a side, and the stock server opens at most ${LARGEST_SERVER_SIZE}`);
  }
  checkTemplate(template);
  using folder = new StagedFolder(world, out, template);
  if (exists(out)) throw new InputError(`${out} already exists, and is left as it is: name a new folder`);

  const copy = { template, path: folder.path };
  const files = MESHES.filter((file) => exists(join(world, file)));
  using run = await Run.open(options, { size: meshes.top, costs: COSTS });
  checkNeeds({ run, folder }, { mapSize: size, layers: 0, meshes: files.length, pictures: [] });

  // The template comes first, as it is small and the world may be vast.
  const { removed, warnings } = await run.step("template", async (engine) => {
    await copyDatabases(engine, copy);
    const warnings = [...await checkServerRow(copy), ...await checkUnplayed(copy)];
    return { warnings, removed: await removeOldMap(engine, copy) };
  });
  const { name, origin, labels } = await run.step("checks", async (engine) => {
    const origin = await readOrigin(engine, world, size);
    const own = worldName({ ...origin.settings, ...await ownSettings(engine, world) }, world);
    const name = options.name || publicName(own, basename(resolve(out)));
    await checkWorld(engine, world, meshes);
    return { name, origin, labels: (await readLabels(engine, world)).marks };
  });
  const spawnPoints = await run.step("spawns", (engine) => spawnPointsOf(engine, world, meshes, folder.spare));
  for (const text of [...warnings, ...warningsOf(world, files)]) run.tell("warning", text);

  const changes = await run.step("copying", async (engine) => {
    const others = await copyOtherFiles(engine, copy, files);
    for (const file of files) {
      await copyTree(engine, join(world, file), join(folder.path, file));
      engine.advance(1 / files.length);
    }
    writeOrigin(folder.path, size, origin);
    await carryGravel(engine, world, folder.path, meshes.top);
    const brought = files.map((file) => ({ file, text: "Copied from the world" }));
    if (labels.length > 0) {
      writeLabels(folder.path, labels);
      brought.push({ file: DESIGN_FILE, text: "Added, with the world's labels for the players' map" });
    }
    const { works } = await keptWorks(world, size, engine.warn);
    carryWorks(folder.path, { works });
    if (works.length > 0) {
      brought.push({ file: WORKS_FILE, text: "Added, with the world's public works for the players' map" });
    }
    return [...brought, ...others, ...await setServerRow(copy, name, spawnPoints), ...removed];
  });
  await run.step("saving", () => folder.commit());
  return { folder: out, name, size, spawnPoints, changes, seconds: run.seconds, messages: run.messages };
}

function* warningsOf(world: string, files: readonly string[]): Generator<string> {
  const lacking = MESHES.filter((file) => !files.includes(file));
  if (lacking.length > 0) yield `${world} has no ${list(lacking, "or")}, so the server will make its own.`;
  if (serverFilesIn(world).length > 0) {
    yield `Only the mesh files of ${world} are installed, and none of its players, deeds, buildings or items.`;
  }
}
