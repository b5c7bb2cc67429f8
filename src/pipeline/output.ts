// What a run leaves in a world folder, and what it tells its caller.
import type { Path } from "../base/paths.ts";
import type { Message, RunOptions } from "../compute/options.ts";
import type { Run, StepReport } from "../compute/run.ts";
import type { Engine } from "../compute/stage.ts";
import { HEIGHTMAP, SETTINGS_FILE } from "../folder/layout.ts";
import type { WorldFolder } from "../folder/world_folder.ts";
import type { Layer } from "../grid/layer.ts";
import type { Spot } from "../grid/rect.ts";
import type { HeightStatistics } from "../heights/statistics.ts";
import { PICTURE_NAMES, type PictureName, type PicturePaths } from "../pictures/table.ts";
import { formatSettings } from "../settings/format.ts";
import type { Resolved } from "../settings/resolve.ts";
import type { Settings } from "../settings/table.ts";
import { createMesh, LARGEST_SERVER_SIZE, MESH_FILES, type Meshes, type MeshName } from "../wurm/mesh.ts";
import { CHOICES } from "./choice.ts";
import type { FolderRun } from "./folder_run.ts";
import { fullPlace, perform } from "./perform.ts";

export interface OutputOptions extends RunOptions {
  /** The world folder. Default: maps/<mapName>. */
  out?: Path;
  /** The folder for what does not fit in memory. Default: the world's. */
  scratch?: Path;
  /** Moves mesh files that are not ours to a backup folder, instead of refusing. */
  force?: boolean;
  /** Which pictures to write. Default: all five. */
  pictures?: readonly PictureName[];
}

/** What every run that writes a world folder reports. */
export interface FolderResult {
  folder: string;
  /** The names of the files written there. */
  files: string[];
  /** The folder to which files that were in the way, and not ours, were moved. */
  backup?: string;
  size: number;
  /** The percentage of tiles at or above the water line. */
  landPercent: number;
  highest: Spot;
  /** `gpu` if any stage ran on one, which `adapter` then names. */
  backend: "cpu" | "gpu";
  adapter?: string;
  threads: number;
  stages: StepReport[];
  seconds: number;
  messages: Message[];
}

/** The pictures that the option asks for, each once. */
export function chosenPictures({ pictures = PICTURE_NAMES }: Pick<OutputOptions, "pictures">): readonly PictureName[] {
  return [...new Set(pictures)];
}

export function draftMeshes(run: Run, folder: WorldFolder, size: number): Record<MeshName, Layer<"i32">> {
  if (size > LARGEST_SERVER_SIZE) {
    run.tell("warning", `The stock Wurm server cannot open a map of ${size}: its largest is ${LARGEST_SERVER_SIZE}.`);
  }
  const [top, rock, cave, resources, flags] = Object.values(MESH_FILES).map((name) =>
    createMesh(folder.draft(name), size)
  );
  return { top, rock, cave, resources, flags };
}

export function draftPictures(folder: WorldFolder, pictures: readonly PictureName[]): PicturePaths {
  return Object.fromEntries(pictures.map((name) => [name, folder.draft(`${name}.png`)]));
}

/** The pictures of an earlier world that this run does not draw again. */
export function stalePictures(pictures: readonly PictureName[]): string[] {
  return PICTURE_NAMES.filter((name) => !pictures.includes(name)).map((name) => `${name}.png`);
}

/**
 * Writes the settings that make this world again, under a name that is not a user's file. Returns the name.
 * `inputs` are the files that the run took, whether it was given them or found them in the folder.
 */
export async function draftSettings(
  engine: Engine,
  folder: WorldFolder,
  { given, settings, ownShape }: Resolved,
  inputs: Partial<Pick<Settings, "heightmap" | "biomemap" | "design" | "sketch">>,
): Promise<string> {
  const name = await folder.nameFor(engine, SETTINGS_FILE);
  const heading = [
    `The settings of the world in this folder. Its height seed is ${settings.heightSeed}.`,
    `To render it again, from here: terrane render ${name} --out .`,
  ];
  // A function cannot be written down, but the picture of its shape gives the same world.
  const { heightmap = ownShape && folder.file(HEIGHTMAP), biomemap, design = given.design, sketch } = inputs;
  const repeatable = { ...given, heightmap, biomemap, design, sketch };
  const text = formatSettings(repeatable, { heading, folder: folder.path, pinned: true });
  Deno.writeTextFileSync(folder.draft(name), text);
  return name;
}

export function folderResult(
  run: Run,
  folder: { path: string },
  size: number,
  { landPercent, highest }: HeightStatistics,
  saved: Pick<FolderResult, "files" | "backup">,
): FolderResult {
  const usedGpu = run.stages.some(({ backend }) => backend !== "cpu");
  return {
    folder: folder.path,
    ...saved,
    size,
    landPercent,
    highest,
    ...usedGpu ? { backend: "gpu", adapter: run.adapter } : { backend: "cpu" },
    threads: run.budget.threads,
    stages: run.stages,
    seconds: run.seconds,
    messages: run.messages,
  };
}

/** Draws a world that is already made, and gives the statistics of its heights. */
export async function drawFinished(
  { run, folder }: FolderRun,
  meshes: Omit<Meshes, "resources">,
  settings: Settings,
  pictures: readonly PictureName[],
): Promise<HeightStatistics> {
  const have = { surface: meshes, caves: meshes as Meshes };
  const place = { ...fullPlace(meshes.top), pictures: draftPictures(folder, pictures) };
  return (await perform(run, CHOICES.pictures, { settings, have, place })).statistics;
}
