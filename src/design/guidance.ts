// All that guides a layout, in the order in which it is laid: a built-in layout, a picture, and a design's marks.
import type { Engine } from "../compute/stage.ts";
import { hasMarks, LAYOUT_KINDS, type Titled } from "./marks.ts";
import { addPicture } from "./guide_picture.ts";
import { addMarks, emptyGuide, type Guide } from "./guide.ts";
import type { SketchFile } from "./sketch_file.ts";

export interface Guidance {
  marks?: readonly Titled[];
  sketchFile?: SketchFile;
  /** Whether a picture is refused if it is not in our colours, and read as strokes on paper of any tint. */
  checksColours?: boolean;
}

/** Gives nothing if the generator has a free hand. */
export async function guideOf(
  engine: Engine,
  { marks = [], sketchFile, checksColours = true }: Guidance,
): Promise<Guide | undefined> {
  if (!sketchFile && !hasMarks(marks, ...LAYOUT_KINDS)) return undefined;
  const guide = emptyGuide();
  await addMarks(engine, guide, marks.filter(({ isBuiltIn }) => isBuiltIn));
  if (sketchFile) await addPicture(engine, guide, sketchFile, checksColours);
  await addMarks(engine, guide, marks.filter(({ isBuiltIn }) => !isBuiltIn));
  return guide;
}
