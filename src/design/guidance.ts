// All that guides a layout, in the order in which it is laid: a built-in layout, a picture, and a design's marks.
import type { Engine } from "../compute/stage.ts";
import type { Png } from "../png/header.ts";
import { hasMarks, LAYOUT_KINDS, type Titled } from "./marks.ts";
import { addPicture } from "./guide_picture.ts";
import { addMarks, emptyGuide, type Guide } from "./guide.ts";

export interface Guidance {
  marks?: readonly Titled[];
  sketchFile?: Png;
}

/** Gives nothing if the generator has a free hand. */
export async function guideOf(engine: Engine, { marks = [], sketchFile }: Guidance): Promise<Guide | undefined> {
  if (!sketchFile && !hasMarks(marks, ...LAYOUT_KINDS)) return undefined;
  const guide = emptyGuide();
  await addMarks(engine, guide, marks.filter(({ isBuiltIn }) => isBuiltIn));
  if (sketchFile) await addPicture(engine, guide, sketchFile);
  await addMarks(engine, guide, marks.filter(({ isBuiltIn }) => !isBuiltIn));
  return guide;
}
