// A world that exists, with some things changed and every other bit the same.
import { join } from "../base/deps.ts";
import { InputError } from "../base/errors.ts";
import { remove } from "../base/files.ts";
import type { Path } from "../base/paths.ts";
import { temporaryFolder } from "../base/temporary.ts";
import { counted, list } from "../base/text.ts";
import { CHECKED_LATER } from "../base/values.ts";
import type { RunOptions } from "../compute/options.ts";
import { Run } from "../compute/run.ts";
import { DESIGN_FILE } from "../folder/layout.ts";
import { StagedFolder } from "../folder/staged_folder.ts";
import { ourFiles } from "../folder/world_folder.ts";
import { type Point, whole } from "../grid/rect.ts";
import { CHOICES, costsOf, stepsFor } from "../pipeline/choice.ts";
import { openDesign } from "../pipeline/designs.ts";
import { checkNeeds } from "../pipeline/needs.ts";
import { chosenPictures, type FolderResult, folderResult, type OutputOptions } from "../pipeline/output.ts";
import { fullPlace, perform } from "../pipeline/perform.ts";
import { type Brief, performRevision, revisionSetup } from "../pipeline/revision.ts";
import { writePng } from "../png/writer.ts";
import { checkBiomes } from "../settings/biome_row.ts";
import { Resolver, type SettingsInput } from "../settings/resolve.ts";
import { SETTING_NAMES } from "../settings/table.ts";
import { type Changes, changesPicture, followUp } from "../revise/changes.ts";
import { copyWorld, openOld } from "../revise/copy.ts";
import { findKept, type Spared } from "../revise/kept.ts";
import { revisedLabels } from "../revise/labels.ts";
import { MESH_FILES } from "../wurm/mesh.ts";
import { type Built, readBuilt } from "../wurm/zones.ts";
import { type Checked, FOLDER, folderOf, pathOf, RUN_CHECKS, withChecked } from "./arguments.ts";

export interface ReviseOptions extends RunOptions, Pick<OutputOptions, "scratch" | "pictures"> {
  /** The side of a larger map to put the world in. */
  grow?: number;
  /** Where in that its north-west tile goes. Default: so that it is in the middle. */
  offset?: { x: number; y: number };
}

export interface ReviseResult extends Omit<FolderResult, "backup"> {
  changed: Changes;
  spared: Spared;
}

export const GROW_RULE = { type: "powerOfTwo", min: 512, max: 32768 } as const;

const CHECKS = {
  ...RUN_CHECKS,
  scratch: FOLDER,
  pictures: CHECKED_LATER,
  grow: GROW_RULE,
  offset: {
    expected: "{ x, y } in whole tiles",
    accepts: (value: unknown) => Number.isInteger((value as Point)?.x) && Number.isInteger((value as Point).y),
  },
};

/** Islands that look right beside most worlds, and the same ones each time unless a seed is given. */
const DEFAULTS = { style: "continents", climate: "temperate", heightSeed: 1n } as const;
/** In the table's unit. */
const COSTS = { copying: 15, kept: 8, changes: 25, saving: 10 };

/**
 * Makes the new folder `out` from any world, which it never writes to. The settings say what to change: a `design`, or
 * an `oreSeed`. What players have made stays as it is.
 */
export function revise(
  world: Path,
  out: Path,
  settings: SettingsInput = {},
  options: ReviseOptions = {},
): Promise<ReviseResult> {
  return withChecked(
    options,
    CHECKS,
    (options) => reviseInto(pathOf("world", world), folderOf("out", out), settings, options),
  );
}

function offsetOf(side: number, { grow, offset }: ReviseOptions): Point | undefined {
  if (grow === undefined && offset) {
    throw new InputError("offset says where a world goes in a larger map, and needs grow");
  }
  if (grow === undefined) return undefined;
  if (grow <= side) throw new InputError(`grow must be larger than the world's ${side}, got ${grow}`);
  const room = grow - side;
  const { x, y } = offset ?? { x: room / 2, y: room / 2 };
  if (Math.min(x, y) >= 0 && Math.max(x, y) <= room) return { x, y };
  throw new InputError(`offset must be from 0 to ${room} each way for the world to fit, got ${x},${y}`);
}

async function briefOf(input: SettingsInput, mapSize: number): Promise<Brief & { warnings: string[] }> {
  const { given } = new Resolver().add(input);
  const { style, climate, heightSeed } = DEFAULTS;
  const defaults = { ...!given.style && { style, climate }, ...!given.mapName && !given.heightSeed && { heightSeed } };
  const resolved = new Resolver().add(input).add({ ...defaults, mapSize }).resolve();
  const { settings, warnings } = resolved;
  const pictures = (["heightmap", "rockmap", "biomemap", "cavemap"] as const).filter((name) => given[name]);
  if (pictures.length > 0) {
    throw new InputError(`${list(pictures, "and")} can make a world, but not revise one: use a design`);
  }
  if (given.mapSize !== undefined && given.mapSize !== mapSize) {
    throw new InputError(`mapSize is ${given.mapSize}, but the world will be ${mapSize}: to enlarge one, use grow`);
  }
  const rollsOre = Boolean(given.oreSeed);
  if (!rollsOre && SETTING_NAMES.some((name) => name.startsWith("ore") && given[name] !== undefined)) {
    warnings.push("Without an oreSeed other than 0, the old ore stays where it is.");
  }
  await checkBiomes(settings.extraBiomes);
  const { have: { marks = [], sketchFile } } = await openDesign(resolved);
  return { settings, marks, sketchFile, rollsOre, warnings };
}

function checkGrowable(world: string, built?: Built): void {
  if (!built || built.deeds.length + built.tiles.length === 0) return;
  const what = `${counted(built.deeds.length, "deed")} and ${
    counted(built.tiles.length, "tile")
  } of buildings, fences or bridges`;
  throw new InputError(
    `${world} cannot grow: it has ${what}, and its databases tie those to the places and the size of the old map`,
  );
}

function tellSpared(run: Run, spared: Spared): void {
  const names = {
    tunnels: "tunnels",
    paving: "paving and fields",
    buildings: "buildings, fences and bridges",
    deeds: "deeds",
  };
  const parts = Object.entries(spared).filter(([, tiles]) => tiles > 0)
    .map(([kind, tiles]) => `${counted(tiles, "tile")} of ${names[kind as keyof Spared]}`);
  if (parts.length > 0) {
    run.tell("warning", `What players made is left as it was, though the design covers it: ${list(parts, "and")}.`);
  }
}

async function reviseInto(
  world: string,
  out: string,
  input: SettingsInput,
  options: Checked<ReviseOptions>,
): Promise<ReviseResult> {
  const old = openOld(world);
  const offset = offsetOf(old.top.width, options);
  const brief = await briefOf(input, options.grow ?? old.top.width);
  const { settings } = brief;
  const pictures = chosenPictures(options).filter((name) => name !== "heightmap");
  const { layers, costs, ...setup } = revisionSetup(brief);
  const drawing = { settings, have: { surface: old }, place: fullPlace(setup.size) };
  const labels = await revisedLabels(world, brief.marks, { ...whole(old.top), ...offset }, settings.mapSize);

  using folder = new StagedFolder(world, out);
  const built = await readBuilt(world, old.top.width, folder.spare);
  if (offset) checkGrowable(world, built);
  using elsewhere = options.scratch === undefined ? undefined : temporaryFolder(options.scratch);
  using run = await Run.open(options, {
    ...setup,
    costs: { ...COSTS, ...costs, ...costsOf(stepsFor(CHOICES.pictures, drawing), settings) },
    scratch: join(elsewhere?.path ?? folder.spare, "layers"),
  });
  for (const warning of brief.warnings) run.tell("warning", warning);
  checkNeeds({ run, folder, scratch: options.scratch }, {
    mapSize: settings.mapSize,
    layers,
    meshes: offset ? 10 : 5,
    pictures,
  });

  const { before, after } = await run.step(
    "copying",
    (engine) => copyWorld(engine, { world, old, folder }, settings.mapSize, offset),
  );
  const kept = await run.step("kept", async (engine) => {
    const ours = await ourFiles(engine, world, (name) => name === MESH_FILES.top);
    return findKept(engine, { top: before.top, cave: before.cave, built, isUnplayed: ours.length > 0 });
  });
  const spared = await performRevision(run, { before, after, kept }, brief);
  tellSpared(run, spared);
  const changed = await run.step("changes", async (engine) => {
    const changed = await followUp(engine, { before, after });
    const file = { path: join(folder.path, "changes.png"), ...setup.size, share: 0.5 };
    await writePng(engine, changesPicture, { before, after, kept }, file);
    return changed;
  });
  const paths = Object.fromEntries(pictures.map((name) => [name, join(folder.path, `${name}.png`)]));
  const { statistics } = await perform(run, CHOICES.pictures, {
    settings,
    have: { surface: after, caves: after },
    place: { ...drawing.place, pictures: paths },
  });
  const files = await run.step("saving", () => {
    if (labels) Deno.writeTextFileSync(join(folder.path, DESIGN_FILE), labels);
    // The server makes any that a world lacks.
    for (const name of ["cave", "resources", "flags"] as const) {
      if (!old[name] && (name === "flags" || changed.ore === 0)) remove(join(folder.path, MESH_FILES[name]));
    }
    return folder.commit();
  });
  return { ...folderResult(run, { path: out }, settings.mapSize, statistics, { files }), changed, spared };
}
