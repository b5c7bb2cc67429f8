// Worlds drawn for the report, and a plain reader of mesh files that shares no code with it.
import { inspect, type Playability, saveWorld, type World } from "../../../mod.ts";
import { CAVE, GROUND } from "../../../src/wurm/tiles.ts";
import { join } from "../../deps.ts";
import { LIGHT } from "../../folder/worlds.ts";
import { tempFolder } from "../../support.ts";

interface Paint {
  height?: number | ((x: number, y: number) => number);
  type?: number;
  cave?: number;
}

/** A rectangle of tiles, and what to make of it. */
export type Patch = [x: number, y: number, width: number, height: number, paint: Paint];

export const MEADOW: Paint = { height: 20, type: GROUND.grass };

/** A deep sea over plain rock, with the patches laid on it in order. The rock is 10 below the surface. */
export function drawn(size: number, ...patches: Patch[]): World {
  const tiles = size * size;
  const heights = new Int16Array(tiles).fill(-50);
  const types = new Uint8Array(tiles).fill(GROUND.dirt);
  const caveTypes = new Uint8Array(tiles).fill(CAVE.wall);
  for (const [left, top, across, down, { height, type, cave }] of patches) {
    for (let y = top; y < top + down; y++) {
      for (let x = left, i = y * size + x; x < left + across; x++, i++) {
        heights[i] = typeof height === "function" ? height(x, y) : height ?? heights[i];
        types[i] = type ?? types[i];
        caveTypes[i] = cave ?? caveTypes[i];
      }
    }
  }
  const rockHeights = heights.map((height) => height - 10);
  const miningActions = new Uint16Array(tiles).fill(50);
  return {
    width: size,
    height: size,
    heights,
    rockHeights,
    types,
    data: new Uint8Array(tiles),
    caveTypes,
    miningActions,
  };
}

export async function reportOn(world: World): Promise<Playability> {
  using temp = tempFolder();
  await saveWorld(world, temp.path, LIGHT);
  return (await inspect(temp.path, LIGHT)).playability!;
}

export function codes({ findings }: Playability, severity: "warning" | "note"): string[] {
  return findings.filter((finding) => finding.severity === severity).map(({ code }) => code);
}

export function meshFile(folder: string, name: string) {
  const bytes = Deno.readFileSync(join(folder, name));
  const view = new DataView(bytes.buffer);
  const size = 1 << bytes[9];
  const at = (x: number, y: number): number => 1024 + 4 * (y * size + x);
  return {
    size,
    type: (x: number, y: number): number => view.getUint8(at(x, y)),
    height: (x: number, y: number): number => view.getInt16(at(x, y) + 2),
  };
}

/** Numbers the groups of land tiles in reading order, by flooding from each to those at the given offsets. */
export function flood(size: number, isLand: (x: number, y: number) => boolean, offsets: number[][]) {
  const labels = new Int32Array(size * size).fill(-1);
  const groups: { x: number; y: number; tiles: number }[] = [];
  for (let first = 0; first < labels.length; first++) {
    if (labels[first] >= 0 || !isLand(first % size, Math.floor(first / size))) continue;
    const queue = [first];
    labels[first] = groups.length;
    for (const i of queue) {
      for (const [dx, dy] of offsets) {
        const x = i % size + dx;
        const y = Math.floor(i / size) + dy;
        if (x < 0 || y < 0 || x >= size || y >= size || labels[y * size + x] >= 0 || !isLand(x, y)) continue;
        labels[y * size + x] = groups.length;
        queue.push(y * size + x);
      }
    }
    groups.push({ x: first % size, y: Math.floor(first / size), tiles: queue.length });
  }
  return { groups, labelAt: ({ x, y }: { x: number; y: number }): number => labels[y * size + x] };
}

export const SIDES = [[1, 0], [-1, 0], [0, 1], [0, -1]];

/** Every offset of at most `reach` in x and in y. */
export function within(reach: number): number[][] {
  const line = Array.from({ length: 2 * reach + 1 }, (_, i) => i - reach);
  return line.flatMap((dy) => line.map((dx) => [dx, dy]));
}
