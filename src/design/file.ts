// Reading a design, from a file or a script.
import { InputError, messageOf } from "../base/errors.ts";
import { inputFileSize } from "../base/files.ts";
import { byteSize, MIB, printable } from "../base/text.ts";
import { type Design, formatDesign, type Titled, titleOf } from "./marks.ts";

const MOST_BYTES = 32 * MIB;

export interface CheckedDesign {
  marks: Titled[];
  /** The file, byte for byte, or one that holds the script's design. */
  bytes: Uint8Array;
}

/** `source` is what messages call it. */
async function checkedMarks(design: unknown, source: string): Promise<Titled[]> {
  const { problemsInDesign } = await import("./schema.ts");
  const problems = problemsInDesign(design);
  if (problems.length > 0) throw new InputError(problems.map((problem) => `${source}: ${problem}`));
  return (design as Design).marks.map((mark, index) => ({ ...mark, title: titleOf(index, mark.name) }));
}

function parsed(bytes: Uint8Array, source: string): unknown {
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    const cause = error instanceof SyntaxError
      ? `is not JSON: ${printable(messageOf(error))}`
      : "must be saved as UTF-8";
    throw new InputError(`${source} ${cause}`);
  }
}

export async function readDesign(path: string): Promise<CheckedDesign> {
  const size = inputFileSize(path);
  if (size > MOST_BYTES) {
    throw new InputError(`${path} is ${byteSize(size)}, and a design may be ${byteSize(MOST_BYTES)}`);
  }
  const bytes = Deno.readFileSync(path);
  return { marks: await checkedMarks(parsed(bytes, path), path), bytes };
}

export async function checkDesign(design: Design): Promise<CheckedDesign> {
  // A copy, since the script may change its own while the world is made.
  const marks = structuredClone(await checkedMarks(design, "design"));
  return { marks, bytes: new TextEncoder().encode(formatDesign(design)) };
}
