// Unsaved work as it is stored, and the way back from that to the editor.
import { InputError } from "../../base/errors.ts";
import { inputFileSize } from "../../base/files.ts";
import { check, SWITCH, v, valueThat } from "../../base/schema.ts";
import { MIB } from "../../base/text.ts";
import type { Mark } from "../../design/marks.ts";
import { problemsInDesign } from "../../design/schema.ts";
import { designOf } from "../../design/units.ts";
import type { Bookmark, Source, Values } from "../protocol.ts";
import { CHECKSUMS, PATH, VALUES } from "../schemas.ts";
import type { ProjectFiles } from "./project_files.ts";

const DRAFT_FORMAT = 1;
/** Room for two of the largest design. */
const MOST_BYTES = 65 * MIB;

export interface Edits {
  values: Values;
  marks: readonly Mark[];
  designSize?: number;
}

interface Part extends Source {
  /** Absent if its file holds all of it. */
  edits?: Edits;
  /** Those of the files that the edits were made to, by name. */
  checksums?: Record<string, string>;
}

export type Draft = Bookmark<Part> & { time: number };

const EDITS = v.pipe(
  v.object({ values: VALUES, marks: v.array(v.unknown(), "a list"), designSize: v.optional(v.number("a number")) }),
  valueThat<never>("a design", (edits) => {
    const { marks, designSize } = edits as Edits;
    const isSound = (size?: number): boolean => problemsInDesign(designOf(marks, size)).length === 0;
    return Array.isArray(marks) && isSound() && isSound(designSize);
  }),
);
const PART = v.object({
  file: v.optional(PATH),
  world: PATH,
  edits: v.optional(EDITS),
  checksums: v.optional(CHECKSUMS),
}, "an object");

export const BOOKMARK = v.object({
  seed: v.pipe(v.string("a seed"), v.regex(/^\d{1,18}$/, "a seed")),
  isRevising: SWITCH,
  making: PART,
  revision: v.optional(PART),
}, "an object");

export const formatDraft = (draft: Draft): string => JSON.stringify({ format: DRAFT_FORMAT, ...draft });

/** Throws if it is damaged, or in a newer format. */
export function readDraft(path: string): Draft {
  if (inputFileSize(path) > MOST_BYTES) throw new InputError("it is too large");
  const { format, ...draft } = JSON.parse(Deno.readTextFileSync(path));
  if (format !== DRAFT_FORMAT) throw new InputError("it is in a format that needs a newer Terrane");
  check("", v.object({ ...BOOKMARK.entries, time: v.number("a number") }), draft);
  return draft;
}

export function sourceOf({ file, editor }: ProjectFiles): Source {
  return { file, world: editor.world };
}

export function partOf(files: ProjectFiles): Part {
  const { values, marks, designSize } = files.editor;
  const isInFile = files.file !== undefined && !files.unsaved;
  return { ...sourceOf(files), ...!isInFile && { edits: { values, marks, designSize }, checksums: files.checksums } };
}

/** The file is read first, so that Save still changes only what was edited. */
export async function restorePart(files: ProjectFiles, part: Part): Promise<void> {
  const { editor } = files;
  const { file, world, edits, checksums = {} } = part;
  files.begin();
  try {
    if (file !== undefined) await files.load(file, world);
  } catch (error) {
    // The edits are worth having without it.
    if (!(error instanceof InputError)) throw error;
  }
  if (edits) {
    editor.edit(edits.values);
    editor.designSize = edits.designSize;
    editor.draw(edits.marks);
    files.expect(checksums);
  }
  editor.pin(world);
}
