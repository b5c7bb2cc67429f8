// Small worlds, and ways to look at and tamper with their folders.
import { InputError, type Message, saveWorld, type World } from "../../mod.ts";
import { HEADER_BYTES, MESH_FILES } from "../../src/wurm/mesh.ts";
import { CAVE, GROUND } from "../../src/wurm/tiles.ts";
import { assert, join } from "../deps.ts";
import { fc } from "../packages.ts";
import { sha256 } from "../support.ts";

export const MESHES = Object.values(MESH_FILES);
export const LIGHT = { backend: "cpu", threads: 1, pictures: [] } as const;

/** A sea of 256 with a square of grass, a quarter of the map. Worlds of two heights share only flags.map. */
export function smallWorld(height = 100): World {
  const land = (i: number): boolean => [i & 255, i >> 8].every((place) => place >= 64 && place < 192);
  const tiles = { length: 256 * 256 };
  const heights = Int16Array.from(tiles, (_, i) => land(i) ? height : -50);
  return {
    width: 256,
    height: 256,
    heights,
    rockHeights: heights.map((value) => value - 10),
    types: Uint8Array.from(tiles, (_, i) => land(i) ? GROUND.grass : GROUND.sand),
    data: new Uint8Array(tiles.length),
    caveTypes: new Uint8Array(tiles.length).fill(CAVE.wall).fill(CAVE.iron, 0, height),
    miningActions: new Uint16Array(tiles.length).fill(height),
  };
}

export async function saveSmall(folder: string, height?: number): Promise<string[]> {
  await saveWorld(smallWorld(height), folder, LIGHT);
  return meshSums(folder);
}

export function meshSums(folder: string): string[] {
  return MESHES.map((name) => sha256(join(folder, name)));
}

export function namesIn(folder: string): string[] {
  return [...Deno.readDirSync(folder)].map(({ name }) => name).sort();
}

/** The checksum of every file in a folder, at any depth. */
export function snapshot(folder: string): Record<string, unknown> {
  return Object.fromEntries(
    [...Deno.readDirSync(folder)].map(({ name, isFile }) => [name, (isFile ? sha256 : snapshot)(join(folder, name))]),
  );
}

export function copyFolder(from: string, to: string): void {
  Deno.mkdirSync(to, { recursive: true });
  for (const { name, isFile } of Deno.readDirSync(from)) {
    (isFile ? Deno.copyFileSync : copyFolder)(join(from, name), join(to, name));
  }
}

/** Rewrites one tile of a 256 mesh file in place, as a server does. */
export function poke(path: string, x: number, y: number, word: number): void {
  using file = Deno.openSync(path, { write: true });
  file.seekSync(HEADER_BYTES + 4 * (256 * y + x), Deno.SeekMode.Start);
  file.writeSync(Uint8Array.of(word >> 24, word >> 16, word >> 8, word));
}

export function said({ messages }: { messages: Message[] }): string {
  return messages.map(({ kind, text }) => `${kind}: ${text}`).join("\n");
}

export function refusal(message: RegExp): (error: unknown) => boolean {
  return (error) => {
    assert.ok(error instanceof InputError, String(error));
    assert.match(error.message, message);
    return true;
  };
}

/** `bytes` with a few of the first `reach` overwritten, and perhaps cut short. */
export function damaged(bytes: Uint8Array, reach = bytes.length): fc.Arbitrary<Uint8Array> {
  const edits = fc.array(fc.tuple(fc.nat(reach - 1), fc.nat(255)), { maxLength: 6 });
  return fc.tuple(edits, fc.oneof(fc.constant(bytes.length), fc.nat(bytes.length))).map(([edits, length]) => {
    const copy = bytes.slice();
    for (const [place, value] of edits) copy[place] = value;
    return copy.subarray(0, length);
  });
}
