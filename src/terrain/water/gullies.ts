// Detail below the cells of the drainage: stripes that run down the slope, in octaves that each follow the last (after
// Clay John 2018 and Rune Johansen 2026). The CPU kernel of shaders/gullies.wgsl.
import source from "../../../shaders/gullies.wgsl" with { type: "text" };
import { wgslConstants } from "../../compute/device.ts";
import type { Engine, Stage } from "../../compute/stage.ts";
import { crop, type Grid, unfilled } from "../../grid/grid.ts";
import { type Layer, read, write } from "../../grid/layer.ts";
import { randomBits } from "../../grid/random.ts";
import { grow, overlap, type Rect, whole } from "../../grid/rect.ts";
import { ROCK_UNIT } from "../../heights/units.ts";

/** Four times the stripes that cross one cell of the lattice. */
const STRIPES = 3;
/** Rounds off the forks, where the stripes of neighbouring corners cancel, and lets a weak corner leave a smooth face. */
const SOFTNESS = 16000;
/** In height a tile. Level ground stays level, and a cliff is cut no deeper than a steep slope. */
const SLOPES = { least: 7, most: 36 };
/** Only a large map has octaves wider than this. They cut its gentle ground too, which its drainage leaves blurred. */
const BROAD = { bits: 4, least: 2 };
const FINEST_BITS = 3;
const DEPTH = 0.4;

/** Params in the shader. */
interface Octave {
  key: number;
  bits: number;
  water: number;
  depth: number;
  least: number;
  most: number;
}

interface Gullies {
  key: number;
  water: number;
  /** From 0 to 1. */
  strength: number;
  /** Tiles in a cell of the drainage, which has shaped all that is wider. */
  spacing: number;
}

function octavesFor({ key, water, strength, spacing }: Gullies): Octave[] {
  const widest = Math.max(FINEST_BITS, 32 - Math.clz32(3 * spacing));
  return Array.from({ length: widest - FINEST_BITS + 1 }, (_, n) => {
    const bits = widest - n;
    const dropFor = (slope: number): number => slope * ROCK_UNIT << (bits - 1);
    const depth = Math.round(256 * DEPTH * strength);
    const least = dropFor(bits > BROAD.bits ? BROAD.least : SLOPES.least);
    return { key: key + bits | 0, bits, water, depth, least, most: dropFor(SLOPES.most) };
  });
}

function zigzag(phase: number): number {
  return Math.abs((phase & 1023) - 512) - 256;
}

/** `hashes` has the random bits of the lattice's corners, above the row and below it by turns. */
function gullyRow(rock: Grid<"i32">, row: number, octave: Octave, hashes: Int32Array, out: Int32Array): void {
  const { data, width, x: left } = rock;
  const { bits, water, depth, least, most } = octave;
  const side = 1 << bits;
  const reach = side >> 2;
  const start = row * width;
  const above = Math.max(0, row - reach) * width, below = Math.min(rock.height - 1, row + reach) * width;
  const offsetY = (rock.y + row) & (side - 1);
  const towardY = (offsetY << 8) >> bits;
  for (let k = 0; k < width; k++) {
    const own = out[start + k] = data[start + k];
    if (own <= water) continue;
    const north = data[above + k], south = data[below + k];
    const west = data[start + Math.max(0, k - reach)], east = data[start + Math.min(width - 1, k + reach)];
    const fallX = east - west | 0, fallY = south - north | 0;
    const longer = Math.max(Math.abs(fallX), Math.abs(fallY)), shorter = Math.min(Math.abs(fallX), Math.abs(fallY));
    // Its length to within 3%.
    const drop = Math.max(longer, longer - (longer >> 3) + (shorter >> 1) | 0);
    if (drop <= least) continue;

    const unit = (drop >> 4) + 1;
    const acrossX = Math.imul((-fallY << 4) / unit | 0, STRIPES), acrossY = Math.imul((fallX << 4) / unit | 0, STRIPES);
    const offsetX = (left + k) & (side - 1);
    const towardX = (offsetX << 8) >> bits;
    const first = 2 * (((left + k) >> bits) - (left >> bits));
    // Two waves a quarter turn apart, so that the blend of the corners can be brought back to full strength.
    let cosine = 0, sine = 0;
    for (let corner = 0; corner < 4; corner++) {
      const stepX = corner >> 1, stepY = corner & 1;
      const hash = hashes[first + corner];
      const near = Math.imul(stepX ? towardX : 256 - towardX, stepY ? towardY : 256 - towardY);
      const weight = Math.imul(near, hash >> 23) >> 8;
      const way = Math.imul(offsetX - (stepX << bits), acrossX) + Math.imul(offsetY - (stepY << bits), acrossY) | 0;
      const phase = (way >> bits) + hash | 0;
      cosine = cosine + Math.imul(weight, zigzag(phase)) | 0;
      sine = sine + Math.imul(weight, zigzag(phase + 256)) | 0;
    }
    const wave = cosine / (((Math.abs(cosine) + Math.abs(sine)) >> 8) + SOFTNESS) | 0;

    // Beside a crest it only cuts, and beside a stream it only builds, so that both stay sharp and no stream is dammed.
    const bend = Math.max(-128, Math.min((((own << 2) - north - west - east - south) << 3) / unit | 0, 128));
    const share = (Math.imul(wave, 256 - Math.abs(bend)) >> 8) - bend;
    const height = Math.imul(Math.imul(Math.min(drop - least, most), depth) >> 8, share) >> 8;
    const room = (own - water) >> 1;
    out[start + k] = own + Math.max(-room, Math.min(height, room));
  }
}

function gully(rock: Grid<"i32">, octave: Octave): Grid<"i32"> {
  const { key, bits } = octave;
  const out = unfilled("i32", rock);
  const hashes = new Int32Array(2 * ((rock.width >> bits) + 3));
  for (let row = 0; row < rock.height; row++) {
    const top = (rock.y + row) >> bits;
    if (row === 0 || top << bits === rock.y + row) {
      hashes.forEach((_, n) => hashes[n] = randomBits(key, (rock.x >> bits) + (n >> 1), top + (n & 1)));
    }
    gullyRow(rock, row, octave, hashes, out.data);
  }
  return out;
}

interface GullyJob {
  from: Layer<"i32">;
  to: Layer<"i32">;
  octaves: Octave[];
}

const shader = wgslConstants({ STRIPES, SOFTNESS }) + source;
const margin = ({ octaves }: GullyJob): number => 1 << (octaves[0].bits - 1);
const windowOf = (job: GullyJob, chunk: Rect): Rect => overlap(grow(chunk, margin(job)), whole(job.from));

export const gullyStage: Stage<GullyJob> = {
  module: import.meta.url,
  name: "gullies",
  margin,
  shader: {
    record: (job, chunk) => ({
      window: windowOf(job, chunk),
      commands: [
        { upload: job.from, into: "cells", outside: 0 },
        ...job.octaves.map(({ key, bits, water, depth, least, most }) => ({
          source: shader,
          dispatches: ["gully", "settle"],
          params: Int32Array.of(key, bits, water, depth, least, most),
        })),
        { download: 32 },
      ],
    }),
    cpu: (job, chunk) => [crop(job.octaves.reduce(gully, read(job.from, windowOf(job, chunk))), chunk)],
  },
  start: ({ to }) => (_, [rock]) => write(to, rock),
};

/** Gives a new layer. The given one is used up. */
export async function cutGullies(
  engine: Engine,
  from: Layer<"i32">,
  gullies: Gullies,
  share: number,
): Promise<Layer<"i32">> {
  const to = engine.layer("i32", from);
  await engine.sweep(gullyStage, { from, to, octaves: octavesFor(gullies) }, from, { share });
  engine.release(from);
  return to;
}
