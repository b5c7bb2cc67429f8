// All that guides a layout, in the order in which it is laid: a built-in layout, a sketch, and a design's marks.
import type { Engine } from "../compute/stage.ts";
import type { Png } from "../png/header.ts";
import { hasMarks, LAYOUT_KINDS, type Titled } from "./marks.ts";
import { addSketch } from "./sketch.ts";
import { addWishes, noWishes, type Wishes } from "./wishes.ts";

export interface Guidance {
  marks?: readonly Titled[];
  sketchFile?: Png;
}

/** Gives nothing if the generator has a free hand. */
export async function wishesOf(engine: Engine, { marks = [], sketchFile }: Guidance): Promise<Wishes | undefined> {
  if (!sketchFile && !hasMarks(marks, ...LAYOUT_KINDS)) return undefined;
  const wishes = noWishes();
  await addWishes(engine, wishes, marks.filter(({ isBuiltIn }) => isBuiltIn));
  if (sketchFile) await addSketch(engine, wishes, sketchFile);
  await addWishes(engine, wishes, marks.filter(({ isBuiltIn }) => !isBuiltIn));
  return wishes;
}
