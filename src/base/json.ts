// Reading a user's JSON file. JSON.parse alone takes up to fifty times a file's size in memory, and of two keys that
// are the same it drops the first. So the tokens are looked over first, and none of them is kept.
import { isUtf8 } from "node:buffer";
import { InputError, messageOf } from "./errors.ts";
import { inputFileSize } from "./files.ts";
import { byteSize, printable, quote } from "./text.ts";

/** The most that a kind of file can hold. */
export interface JsonLimits {
  /** What a message calls such a file, with its limits as a user knows them. */
  allowed: string;
  bytes: number;
  /** Lists and objects. */
  containers: number;
  keys: number;
  /** With the keys. */
  texts: number;
  /** With true, false and null. */
  numbers: number;
}

export interface JsonOptions {
  /** Accepts a repeated key, for a file that has made a world already. */
  lastKeyWins?: boolean;
}

const MOST_DEPTH = 32;
const MOST_KEYS_IN_OBJECT = 256;
/** Bytes that are looked over at once. No text or number may span a whole slice and go on beyond it. */
const SLICE = 16384;

const LINE_FEED = 0x0a, SPACE = 0x20;

function lineAt(bytes: Uint8Array, offset: number): number {
  // The tokenizer's offsets leave out a byte order mark, which is the only start of a JSON file that is not ASCII.
  const end = bytes[0] > 0x7f ? offset + 3 : offset;
  return bytes.subarray(0, end).reduce((line, byte) => byte === LINE_FEED ? line + 1 : line, 1);
}

/** Throws an InputError for a repeated key, or for more than `limits` allow. The grammar is left to JSON.parse. */
async function checkTokens(path: string, bytes: Uint8Array, limits: JsonLimits, options: JsonOptions): Promise<void> {
  const { Tokenizer, TokenizerError, TokenType } = await import("npm:@streamparser/json@0.0.26");
  const tokenizer = new Tokenizer();
  const counts = { containers: 0, keys: 0, texts: 0, numbers: 0 };
  /** For each open object, where its keys are. An open list has none. */
  const open: (Map<string, number> | undefined)[] = [];
  /** Of the latest token that could be a key. */
  let text = "", offset = 0;
  let slicesInToken = 0;

  function refuse(problem: string): never {
    throw new InputError(`${path}:${lineAt(bytes, offset)}: ${problem}`);
  }
  function count(what: keyof typeof counts): void {
    if (++counts[what] > limits[what]) refuse(`there is too much by this line: ${limits.allowed}`);
  }
  function enter(keys?: Map<string, number>): void {
    count("containers");
    if (open.push(keys) > MOST_DEPTH) refuse(`lists and objects are nested more than ${MOST_DEPTH} deep`);
  }
  function addKey(keys: Map<string, number>): void {
    count("keys");
    const first = keys.getOrInsert(text, offset);
    if (first !== offset && !options.lastKeyWins) {
      refuse(`the key ${quote(text)} is given twice, first on line ${lineAt(bytes, first)}: keep one, or join them`);
    }
    if (keys.size > MOST_KEYS_IN_OBJECT) refuse(`an object has more than ${MOST_KEYS_IN_OBJECT} keys`);
  }

  tokenizer.onToken = ({ token, value, offset: start }) => {
    slicesInToken = 0;
    if (token === TokenType.COMMA) return;
    if (token === TokenType.COLON) return addKey(open.at(-1) ?? new Map());
    offset = start;
    if (token === TokenType.LEFT_BRACE) enter(new Map());
    else if (token === TokenType.LEFT_BRACKET) enter();
    else if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) open.pop();
    else count(token === TokenType.STRING ? "texts" : "numbers");
    text = typeof value === "string" ? value : "";
  };
  try {
    for (let start = 0; start < bytes.length; start += SLICE) {
      const slice = bytes.subarray(start, start + SLICE);
      if (slice.some((byte) => byte > SPACE) && ++slicesInToken > 2) refuse("a text or a number is far too long");
      tokenizer.write(slice);
    }
  } catch (error) {
    // JSON.parse will stop at the same place, and says better what is wrong there.
    if (!(error instanceof TokenizerError)) throw error;
  }
}

/** The file's value, and its bytes. Every error names the file. */
export async function readJson(
  path: string,
  limits: JsonLimits,
  options: JsonOptions = {},
): Promise<{ value: unknown; bytes: Uint8Array }> {
  const size = inputFileSize(path);
  if (size > limits.bytes) throw new InputError(`${path} is ${byteSize(size)}, and may be ${byteSize(limits.bytes)}`);
  const bytes = Deno.readFileSync(path);
  if (!isUtf8(bytes)) throw new InputError(`${path} must be saved as UTF-8`);
  await checkTokens(path, bytes, limits, options);
  try {
    return { value: JSON.parse(new TextDecoder().decode(bytes)), bytes };
  } catch (error) {
    throw new InputError(`${path} is not JSON: ${printable(messageOf(error))}`);
  }
}
