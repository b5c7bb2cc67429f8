// A file's checksum is the SHA-256 of the SHA-256s of its 4 MiB blocks, so that workers can share one large file.
// Records in users' folders hold these: the method cannot change without a new record format.
import { createHash } from "../base/deps.ts";
import { unlessMissing } from "../base/errors.ts";
import { readAt } from "../base/files.ts";
import { MIB } from "../base/text.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import { allocate } from "../grid/arena.ts";

const BLOCK_BYTES = 4 * MIB;

interface Block {
  path: string;
  index: number;
}

/** The "map" of this stage is one row, with a tile for each block. */
export const checksumStage: Stage<Block[], string> = {
  module: import.meta.url,
  name: "checksum",
  start: (blocks) => ({ x }) => {
    using file = Deno.openSync(blocks[x].path);
    const bytes = readAt(file, blocks[x].index * BLOCK_BYTES, allocate("u8", BLOCK_BYTES, true));
    return createHash("sha256").update(bytes).digest("hex");
  },
};

/**
 * The checksum of each path, or undefined where there is no ordinary file. Files that are `blank` are known to be zeros
 * after their first block, so one whole block of those stands for the rest.
 */
export async function checksums(
  engine: Engine,
  paths: readonly string[],
  { share = 0, blank = [] }: { share?: number; blank?: readonly string[] } = {},
): Promise<(string | undefined)[]> {
  const blocks: Block[] = [];
  const files = paths.map((path) => {
    const info = unlessMissing(() => Deno.statSync(path));
    if (!info?.isFile) return undefined;
    const length = Math.ceil(info.size / BLOCK_BYTES);
    const isRepeat = (index: number): boolean => blank.includes(path) && index > 1 && index < length - 1;
    return Array.from({ length }, (_, index) => (isRepeat(index) ? blocks.length : blocks.push({ path, index })) - 1);
  });
  const row = { width: blocks.length, height: 1 };
  const sums = await engine.sweep(checksumStage, blocks, row, { share, chunk: { width: 1, height: 1 } });
  return files.map((own) => own && createHash("sha256").update(own.map((n) => sums[n]).join(""), "hex").digest("hex"));
}
