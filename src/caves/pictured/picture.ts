// A `cavemap` picture, laid over the generated ore. It holds only types, so open caves get floors and ceilings here,
// which tunnels.ts then brings within the server's limits.
import { counted } from "../../base/text.ts";
import type { Engine, Stage } from "../../compute/stage.ts";
import { readColours, warnOfUnknown } from "../../cover/paint/colour_key.ts";
import { CAVE_PALETTE } from "../../cover/paint/exact_palettes.ts";
import { indexIn } from "../../grid/grid.ts";
import { type Layer, read, write } from "../../grid/layer.ts";
import { grow, overlap, square } from "../../grid/rect.ts";
import type { Png } from "../../png/header.ts";
import { heightOf, type Meshes, SOLID_CAVE_HEIGHT, tileWord, typeOf } from "../../wurm/mesh.ts";
import { CAVE, IS_OPEN_CAVE } from "../../wurm/tiles.ts";
import { miningActionsOf, type OreSettings } from "../ore.ts";

/** A tunnel follows the rock at this depth, so that it meets its entrances wherever they are. */
export const TUNNEL = { depth: 40, height: 30 };
const LOWEST_HEIGHT = -32768;

/** What a tile does to its corners, as bits, since four tiles share each. */
const OPENS_OUT = 1, TUNNELS = 2;
const DIGGING = IS_OPEN_CAVE.map((isOpen) => isOpen * TUNNELS).with(CAVE.exit, OPENS_OUT);

/** The ceiling and floor of a corner. One that only exits touch is a cave's mouth, where both meet the rock's top. */
function cornerBits(digging: number, rock: number): number {
  if (digging === 0) return tileWord(0, 0, SOLID_CAVE_HEIGHT);
  const wanted = Math.max(LOWEST_HEIGHT, digging & TUNNELS ? rock - TUNNEL.depth : rock);
  // A floor at SOLID_CAVE_HEIGHT would mark the corner as solid rock.
  const floor = wanted === SOLID_CAVE_HEIGHT ? wanted - 1 : wanted;
  return tileWord(0, Math.min(TUNNEL.height, rock - floor), floor);
}

interface CaveJob extends Meshes {
  /** A type for each painted tile, and 0 elsewhere. */
  paint: Layer<"u8">;
  settings: OreSettings;
}

/** In the paint: a tile of a passage that a mark has dug, or of its walls. No type has this number. */
const SPARED = 255;

/** Gives how many tiles of pictured cave it has painted over. */
export const sparingStage: Stage<Pick<CaveJob, "cave" | "paint">, number> = {
  module: import.meta.url,
  name: "spared passages",
  margin: () => 1,
  start: (job) => (chunk) => {
    const cave = read(job.cave, grow(chunk, 1)), paint = read(job.paint, chunk);
    let lost = 0;
    cave.data.forEach((word, i) => {
      if (!IS_OPEN_CAVE[typeOf(word)]) return;
      const tile = { x: cave.x + i % cave.width, y: cave.y + Math.floor(i / cave.width), ...square(1) };
      const near = overlap(grow(tile, 1), chunk);
      for (let y = near.y; y < near.y + near.height; y++) {
        for (let j = indexIn(paint, near.x, y), end = j + near.width; j < end; j++) {
          lost += IS_OPEN_CAVE[paint.data[j]];
          paint.data[j] = SPARED;
        }
      }
    });
    write(job.paint, paint);
    return lost;
  },
};

export const picturedCaveStage: Stage<CaveJob> = {
  module: import.meta.url,
  name: "pictured caves",
  margin: () => 1,
  start: (job) => (chunk) => {
    const actionsAt = miningActionsOf(job.settings);
    const window = read(job.paint, grow(chunk, 1));
    const { data: paint, width } = window;
    const rock = read(job.rock, chunk).data;
    const cave = read(job.cave, chunk), resources = read(job.resources, chunk);
    for (let y = chunk.y, i = 0; y < chunk.y + chunk.height; y++) {
      for (let x = chunk.x, j = indexIn(window, x, y); x < chunk.x + chunk.width; x++, i++, j++) {
        const isSpared = paint[j] === SPARED;
        if (isSpared && heightOf(cave.data[i]) !== SOLID_CAVE_HEIGHT) continue;
        const type = isSpared || !paint[j] ? typeOf(cave.data[i]) : paint[j];
        const digging = DIGGING[paint[j]] | DIGGING[paint[j - 1]] | DIGGING[paint[j - width]] |
          DIGGING[paint[j - width - 1]];
        cave.data[i] = tileWord(type, 0, 0) | cornerBits(digging, heightOf(rock[i]));
        if (paint[j] && !isSpared) resources.data[i] = actionsAt(type, x, y) << 16;
      }
    }
    write(job.cave, cave);
    write(job.resources, resources);
  },
};

export async function layPicturedCaves(
  engine: Engine,
  png: Png,
  meshes: Meshes,
  settings: OreSettings,
  hasPassages: boolean,
): Promise<void> {
  const paint = engine.layer("u8", meshes.cave);
  const tally = await readColours(engine, png, paint, { palette: CAVE_PALETTE, share: 0.5 });
  warnOfUnknown(engine, png, tally, CAVE_PALETTE);
  const spared = hasPassages ? await engine.sweep(sparingStage, { cave: meshes.cave, paint }, paint) : [];
  const lost = spared.reduce((sum, tiles) => sum + tiles, 0);
  if (lost > 0) {
    engine.warn(`On ${counted(lost, "tile")}, the pictured cave gives way to a tunnel or mine of the design.`);
  }
  await engine.sweep(picturedCaveStage, { ...meshes, paint, settings }, paint, { share: 0.5 });
  engine.release(paint);

  const open = tally.byType.reduce((sum, pixels, type) => sum + pixels * IS_OPEN_CAVE[type], 0);
  if (open > 0) {
    engine.note(
      `${png.path} has ${counted(open, "tile")} of open cave. A picture keeps no floors or ceilings, so new ones ` +
        "follow the rock. `terrane revise` changes a played world without that loss.",
    );
  }
}
