// A world that exists, with some things changed and every other bit the same.
import { join } from "../base/deps.ts";
import { remove } from "../base/files.ts";
import type { Path } from "../base/paths.ts";
import { temporaryFolder } from "../base/temporary.ts";
import type { RunOptions } from "../compute/options.ts";
import type { Progress } from "../compute/progress.ts";
import { Run } from "../compute/run.ts";
import { marksOf } from "../design/marks.ts";
import { movedWorks, type Work, worksOf } from "../design/works.ts";
import { SPAWNS_FILE, spawnsFilesIn } from "../folder/layout.ts";
import { StagedFolder } from "../folder/staged_folder.ts";
import { writeSpawns } from "../gameplay/starts/file.ts";
import { carryWorks, keptWorks } from "../gameplay/works_file.ts";
import { square, whole } from "../grid/rect.ts";
import { CHOICES } from "../pipeline/choice.ts";
import { checkNeeds } from "../pipeline/needs.ts";
import { chosenPictures, type FolderResult, folderResult, type OutputOptions } from "../pipeline/output.ts";
import { fullPlace, perform } from "../pipeline/perform.ts";
import { checkRevisable, readChanges } from "../pipeline/revision.ts";
import { layerBytes, SAVING_COST, setupFor } from "../pipeline/setup.ts";
import type { SettingsInput } from "../settings/resolve.ts";
import type { Changes } from "../revise/changes.ts";
import { type OldMeshes, openOld } from "../revise/copy.ts";
import { NOTHING_SPARED, type Spared } from "../revise/kept.ts";
import { type Labels, readLabels, revisedLabels, writeLabels } from "../revise/labels.ts";
import { type Occupied, readOccupied } from "../revise/occupied.ts";
import { learnOrigin, type Origin, writeOrigin } from "../revise/origin.ts";
import { checkGrowable, movedMarks, movedOccupants, offsetOf } from "../revise/placing.ts";
import { MESH_FILES } from "../wurm/mesh.ts";
import { readBuilt } from "../wurm/zones.ts";
import { POINT } from "../heights/heightmap.ts";
import { type Checked, FOLDER, folderOf, pathOf, RUN_CHECKS, withChecked } from "./arguments.ts";
import { OUTPUT_CHECKS } from "./render.ts";

export interface ReviseOptions extends RunOptions, Pick<OutputOptions, "scratch" | "pictures"> {
  /** The side of a larger map to put the world in. */
  grow?: number;
  /** Where in that its north-west tile goes. Default: so that it is in the middle. */
  offset?: { x: number; y: number };
}

export interface ReviseResult extends Omit<FolderResult, "backup"> {
  changed: Changes;
  spared: Spared;
  /** The tunnels, canals, mines, fords and bridge sites that it added. */
  works: Work[];
}

export const GROW_RULE = { type: "powerOfTwo", min: 512, max: 32768 } as const;

const CHECKS = { ...RUN_CHECKS, scratch: FOLDER, pictures: OUTPUT_CHECKS.pictures, grow: GROW_RULE, offset: POINT };

/**
 * Makes the new folder `out` from any world, which it never writes to. The settings say what to change: a `design`, or
 * an `oreSeed`. What players have made stays as it is, and so does the ground where they start.
 * @example
 * ```ts
 * await render({ mapName: "Old", style: "continents", mapSize: 256 });
 * const { changed } = await revise("maps/Old", "maps/Revised", { oreSeed: 7 });
 * ```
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

/** It takes a run of its own, since the settings of the revision's run depend on what it finds. */
async function learnOf(
  world: string,
  old: OldMeshes,
  spare: string,
  options: RunOptions,
): Promise<{ origin: Origin; occupied: Occupied; labels: Labels; warnings: string[] }> {
  const onProgress = ({ stage }: Progress): void => options.onProgress?.({ stage, fraction: 0 });
  using run = await Run.open({ ...options, onProgress, onMessage: undefined }, { size: old.top, local: true });
  const known = await run.step("reading", async (engine) => {
    const occupied = await readOccupied(engine, world, old.top, spare);
    const origin = await learnOrigin(engine, world, old);
    return { occupied, origin, labels: await readLabels(engine, world) };
  });
  return { ...known, warnings: run.messages.map(({ text }) => text) };
}

async function reviseInto(
  world: string,
  out: string,
  input: SettingsInput,
  options: Checked<ReviseOptions>,
): Promise<ReviseResult> {
  const old = openOld(world);
  const offset = offsetOf(old.top.width, options);
  const mapSize = options.grow ?? old.top.width;
  const oldPlace = { ...whole(old.top), ...offset };
  checkRevisable(input, mapSize);
  const pictures = chosenPictures(options).filter((name) => name !== "heightmap");

  using folder = new StagedFolder(world, out);
  const built = await readBuilt(world, old.top.width, folder.spare);
  if (offset) checkGrowable(world, built);
  const known = await learnOf(world, old, folder.spare, options);
  const occupied = offset ? movedOccupants(known.occupied, offset) : known.occupied;
  const oreMarks = movedMarks(known.origin.oreMarks, oldPlace, mapSize);
  const { settings, warnings, have, origin, ...asked } = await readChanges(input, mapSize, {
    ...known.origin,
    oreMarks,
    hasCaves: old.cave !== undefined,
  });
  const labels = revisedLabels(world, known.labels, marksOf(have.marks, "label"), oldPlace, mapSize);
  const paths = Object.fromEntries(pictures.map((name) => [name, join(folder.path, `${name}.png`)]));
  const request = {
    settings,
    have: { ...have, revision: { world, old, built, occupied, folder, offset, ...asked } },
    place: { ...fullPlace(square(mapSize)), pictures: paths },
  };
  using elsewhere = options.scratch === undefined ? undefined : temporaryFolder(options.scratch);
  using run = await Run.open(options, {
    ...setupFor(CHOICES.revise, request),
    costs: { saving: SAVING_COST },
    scratch: join(elsewhere?.path ?? folder.spare, "layers"),
  });
  for (const warning of [...known.warnings, ...warnings]) run.tell("warning", warning);
  const layers = layerBytes(CHOICES.revise, request);
  checkNeeds({ run, folder, scratch: options.scratch }, { mapSize, layers, meshes: offset ? 10 : 5, pictures });

  const kept = await keptWorks(world, old.top.width, (text) => run.tell("warning", text));
  const products = await perform(run, CHOICES.revise, request);
  const { changes: changed, spared = { ...NOTHING_SPARED }, statistics } = products;
  const works = worksOf(products);
  const files = await run.step("saving", () => {
    writeOrigin(folder.path, mapSize, origin);
    // Only our record, which stays behind, tells which of several files of spawn points holds.
    const isInDoubt = spawnsFilesIn(folder.path).length > 1;
    if (isInDoubt) { for (const name of spawnsFilesIn(folder.path)) remove(join(folder.path, name)); }
    if ((offset || isInDoubt) && occupied.spawns.length > 0) {
      writeSpawns(join(folder.path, SPAWNS_FILE), occupied.spawns);
    }
    if (offset || works.length > 0) {
      carryWorks(folder.path, { ...kept, works: [...movedWorks(kept.works, oldPlace), ...works] });
    }
    if (labels.length > 0) writeLabels(folder.path, labels);
    // The server makes any that a world lacks.
    for (const name of ["cave", "resources", "flags"] as const) {
      if (!old[name] && (name === "flags" || changed.ore + changed.tunnels === 0)) {
        remove(join(folder.path, MESH_FILES[name]));
      }
    }
    return folder.commit();
  });
  return { ...folderResult(run, { path: out }, mapSize, statistics, { files }), changed, spared, works };
}
