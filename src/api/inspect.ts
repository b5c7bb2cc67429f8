// What is in a world folder, whether a server would be happy with it, and whether players would.
import { InputError } from "../base/errors.ts";
import { percent } from "../base/numbers.ts";
import type { Path } from "../base/paths.ts";
import type { RunOptions } from "../compute/options.ts";
import { Run } from "../compute/run.ts";
import type { Engine } from "../compute/stage.ts";
import { readDesign } from "../design/file.ts";
import { holdsWorld, serverFilesIn } from "../folder/layout.ts";
import { openMeshes, requireMeshes } from "../folder/open.ts";
import { ownSettings } from "../folder/own_settings.ts";
import { meshField } from "../heights/field.ts";
import { type HeightStatistics, measureHeights } from "../heights/statistics.ts";
import { CHOICES } from "../pipeline/choice.ts";
import { openFolderRun } from "../pipeline/folder_run.ts";
import { chosenPictures, drawFinished } from "../pipeline/output.ts";
import { readOrigin } from "../revise/origin.ts";
import { resolveSettings, withDefaults } from "../settings/resolve.ts";
import { filesIn } from "../settings/table.ts";
import type { Making } from "../gameplay/playability/remedies.ts";
import { assessPlayability } from "../gameplay/playability/report.ts";
import type { Playability } from "../gameplay/playability/types.ts";
import { keptSpawns } from "../gameplay/starts/file.ts";
import { checkTiles, type Finding } from "../wurm/checks.ts";
import { LARGEST_SERVER_SIZE } from "../wurm/mesh.ts";
import { IS_PLANT, tileName } from "../wurm/tiles.ts";
import { checked, folderOf, pathOf, RUN_CHECKS } from "./arguments.ts";
import { SAVE_CHECKS, type SaveOptions } from "./save_world.ts";

/** Percentages of all tiles by the type's name, the commonest first. */
export type Shares = Record<string, number>;

export interface WorldFigures extends HeightStatistics {
  size: number;
  ground: Shares;
  plants: Shares;
  caves: Shares;
}

/** The figures are absent if top_layer.map cannot be read. */
export interface Inspection extends Partial<WorldFigures> {
  folder: string;
  /** Whether no finding is a fault. */
  ok: boolean;
  findings: Finding[];
  /** Absent unless the surface, the rock and the caves can all be read. Its findings are never faults. */
  playability?: Playability;
}

function shares(counts: Float64Array, tiles: number, wanted: (type: number) => boolean): Shares {
  const byName = Map.groupBy(counts.keys().filter((type) => counts[type] > 0 && wanted(type)), tileName);
  const totals = [...byName].map(([name, types]) =>
    [name, types.reduce((sum, type) => sum + counts[type], 0)] as const
  );
  return Object.fromEntries(totals.sort((a, b) => b[1] - a[1]).map(([name, count]) => [name, percent(count, tiles)]));
}

/** Nothing for a world that other settings would not change: one that is not a render of ours, or has final heights. */
async function makingOf(engine: Engine, folder: string): Promise<Making | undefined> {
  const given = await ownSettings(engine, folder);
  if (given.mapSize === undefined || given.rockmap) return undefined;
  const [design] = filesIn("design", given.design ?? "");
  try {
    return {
      settings: withDefaults(given),
      marks: design ? (await readDesign(design, { lastKeyWins: true })).marks : [],
      hasOwnShape: Boolean(given.heightmap),
      hasSketch: Boolean(given.sketch),
      hasOwnCaves: Boolean(given.cavemap),
    };
  } catch (error) {
    // Without its design it cannot be rendered again.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/**
 * Reads through any world folder, a chunk at a time. It changes nothing.
 * @example
 * ```ts
 * const { findings } = await inspect("maps/Avalon");
 * for (const { severity, message } of findings) console.log(severity, message);
 * ```
 */
export async function inspect(world: Path, given: RunOptions = {}): Promise<Inspection> {
  const folder = pathOf("folder", world);
  const options = checked(given, RUN_CHECKS);
  const { meshes, faults } = openMeshes(folder);
  const { top, rock, cave } = meshes;
  if (!top) return { folder, ok: false, findings: faults };
  using run = await Run.open(options, { size: top, costs: { heights: 1, checks: 4, playability: 4 } });
  const figures = await run.step("heights", (engine) => measureHeights(engine, meshField(top)));
  const census = await run.step("checks", (engine) => checkTiles(engine, { ...meshes, top }));
  const findings = [...faults, ...census.findings];
  const playability = rock && cave && await run.step("playability", async (engine) => {
    const { spawns, problem } = await keptSpawns(engine, folder, top);
    const message = `${problem}. Spawn points are found afresh.`;
    if (problem) findings.push({ severity: "note", code: "unusable-spawns", message });
    const { settings: origin } = await readOrigin(engine, folder, top.width, () => {});
    const making = await makingOf(engine, folder);
    return assessPlayability(engine, { top, rock, cave }, { placed: spawns, origin, making });
  });

  const size = top.width;
  if (size > LARGEST_SERVER_SIZE) {
    const message = `The stock server cannot open a map of ${size}: its largest is ${LARGEST_SERVER_SIZE}.`;
    findings.unshift({ severity: "fault", code: "too-large", message });
  }
  if (meshes.flags && !census.flagged) {
    const message = "flags.map is empty, so foraging takes a day or more to begin. " +
      "CREATESEEDS=true in wurm.ini starts it at once, except among trees and bushes.";
    findings.push({ severity: "note", code: "no-forage", message });
  }
  if (serverFilesIn(folder).length > 0) {
    findings.push({ severity: "note", code: "server-folder", message: "This is a server's world folder." });
  }
  return {
    folder,
    ok: findings.every(({ severity }) => severity !== "fault"),
    size,
    ...figures,
    ground: shares(census.surface, size * size, (type) => !IS_PLANT[type]),
    plants: shares(census.surface, size * size, (type) => IS_PLANT[type] === 1),
    caves: shares(census.caves, size * size, () => true),
    findings,
    ...playability && { playability },
  };
}

export type DrawOptions = Omit<SaveOptions, "force">;

/**
 * Draws the pictures of any world into another folder, and returns their names. A world has no heightmap.png.
 * @example
 * ```ts
 * await drawWorld("maps/Avalon", "pictures", { pictures: ["map", "cave"] });
 * ```
 */
export async function drawWorld(world: Path, into: Path, given: DrawOptions = {}): Promise<string[]> {
  const { force: _, ...checks } = SAVE_CHECKS;
  const options = checked(given, checks);
  const meshes = requireMeshes(pathOf("folder", world), ["top", "rock", "cave"]);
  const out = folderOf("out", into);
  const pictures = chosenPictures(options);
  if (holdsWorld(out)) {
    throw new InputError(`${out} holds a world, whose pictures are its own: draw into another folder`);
  }
  const resolved = resolveSettings({ mapSize: meshes.top.width, contourInterval: options.contourInterval });
  using folderRun = await openFolderRun(resolved, { ...options, out }, CHOICES.pictures);
  const { run, folder: target } = folderRun;
  await run.step("checks", (engine) => target.recover(engine));
  await drawFinished(folderRun, meshes, resolved.settings, pictures);
  return (await run.step("saving", (engine) => target.commit(engine))).files;
}
