// The place names that a revised or installed world keeps for its players' map.
import { join } from "../base/deps.ts";
import { exists } from "../base/files.ts";
import type { Engine } from "../compute/stage.ts";
import { readDesign } from "../design/file.ts";
import { DESIGN_FORMAT, formatDesign, type Mark, marksOf } from "../design/marks.ts";
import { DESIGN_FILE } from "../folder/layout.ts";
import { ownSettings } from "../folder/own_settings.ts";
import type { Rect } from "../grid/rect.ts";
import { unlessDamaged } from "./origin.ts";
import { movedMarks } from "./placing.ts";

export interface Labels {
  marks: readonly Mark<"label">[];
  /** The design that they were read from. */
  path?: string;
}

/** The design that a world was rendered with, or else the one in its folder. */
export async function designFileOf(engine: Engine, world: string): Promise<string | undefined> {
  const { design } = await ownSettings(engine, world);
  return [design, join(world, DESIGN_FILE)].find((path) => path && exists(path));
}

export async function readLabels(engine: Engine, world: string): Promise<Labels> {
  const path = await designFileOf(engine, world);
  const warn = (why: string): void => engine.warn(`The world's labels are not kept: ${why}.`);
  const design = path ? await unlessDamaged(() => readDesign(path, { lastKeyWins: true }), warn) : undefined;
  return { marks: marksOf(design?.marks, "label"), path };
}

export function writeLabels(folder: string, labels: Labels["marks"]): void {
  const marks = labels.map(({ kind, name, points }) => ({ kind, name, points }));
  Deno.writeTextFileSync(join(folder, DESIGN_FILE), formatDesign({ format: DESIGN_FORMAT, marks }));
}

/**
 * The old labels of `world` and the `added` ones, or none if the copy of its design.json will do. `place` is where the
 * old world lies in a map of `size`.
 */
export function revisedLabels(
  world: string,
  old: Labels,
  added: Labels["marks"],
  place: Rect,
  size: number,
): Labels["marks"] {
  if (added.length === 0 && place.width === size && old.path === join(world, DESIGN_FILE)) return [];
  const staying = old.marks.filter(({ name }) => !added.some((label) => label.name === name));
  return [...movedMarks(staying, place, size), ...added];
}
