// Reading a design, from a file or a script.
import { InputError } from "../base/errors.ts";
import { type JsonLimits, type JsonOptions, readJson } from "../base/json.ts";
import { MIB } from "../base/text.ts";
import { type Design, formatDesign, LIMITS, type Titled, titleOf } from "./marks.ts";
import { inFractions } from "./units.ts";

/** A little more than the fullest design has, so that one just past a limit is told which. */
const FILE_LIMITS: JsonLimits = {
  allowed: `a design may have ${LIMITS.marks} marks, and ${LIMITS.points} points in all`,
  bytes: 32 * MIB,
  containers: LIMITS.points + 4 * LIMITS.marks,
  keys: 10 * LIMITS.marks,
  texts: 42 * LIMITS.marks,
  numbers: 2 * LIMITS.points + 5 * LIMITS.marks,
};

export interface CheckedDesign {
  marks: Titled[];
  /** The side of the map in whose tiles it was written, if it was. */
  size?: number;
  /** The file, byte for byte, or one that holds the script's design. */
  bytes: Uint8Array;
}

/** `source` is what messages call it. */
async function checkedMarks(design: unknown, source: string): Promise<Titled[]> {
  const { problemsInDesign } = await import("./schema.ts");
  const problems = problemsInDesign(design);
  if (problems.length > 0) throw new InputError(problems.map((problem) => `${source}: ${problem}`));
  return inFractions(design as Design).map((mark, index) => ({ ...mark, index, title: titleOf(index, mark.name) }));
}

export async function readDesign(path: string, options?: JsonOptions): Promise<CheckedDesign> {
  const { value, bytes } = await readJson(path, FILE_LIMITS, options);
  return { marks: await checkedMarks(value, path), size: (value as Design).size, bytes };
}

export async function checkDesign(design: Design): Promise<CheckedDesign> {
  // A copy, since the script may change its own while the world is made.
  const marks = structuredClone(await checkedMarks(design, "design"));
  return { marks, size: design.size, bytes: new TextEncoder().encode(formatDesign(design)) };
}
