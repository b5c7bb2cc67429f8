// One tile of an endless terrain, as a job that needs no other: deno run -A examples/tile.ts out/land [COLUMN ROW [CELLS]]
// docs/tiles.md runs many of them with GNU Parallel.
import {
  erodeRock,
  exportTerrain,
  fractureRock,
  type Heightmap,
  heightmaps,
  noise,
  reach,
  type Rect,
  textures,
} from "../mod.ts";

/** Rock is in units of 0.1 m, and 8 m lie between samples. */
const SCALE = { cellSize: 8, heightScale: 0.1, seaLevel: 4000 };
/** In metres. It is fixed, so that a grey level is the same height in every tile. */
const RANGE = [-410, 2610] as const;

const SETTINGS = { mapName: "Wide", mapHeight: 30000, waterHeight: SCALE.seaLevel, erosionIterations: 10 };
/** The jobs are what fills the cores. */
const ALONE = { backend: "cpu", threads: 1 } as const;

const PLAINS = { seed: 143, wavelength: 12000, octaves: 11, range: [0, 9000] } as const;
const PEAKS = {
  seed: 2,
  wavelength: 1100,
  octaves: 9,
  gain: 0.56,
  ridged: true,
  warp: 0.08,
  range: [0, 21000],
} as const;

function grown({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** Mountains rise only from the higher plains. */
function uplift(plain: number): number {
  const share = Math.min(1, Math.max(0, plain - 4600) / 2400);
  return share * share;
}

/** Any rectangle of the terrain. */
export async function terrain(rect: Rect): Promise<Heightmap> {
  const margin = reach(["erodeRock", "fractureRock"], SETTINGS);
  const wider = grown(rect, margin);
  const plains = await noise(wider, PLAINS, ALONE);
  const peaks = heightmaps.multiply(await noise(wider, PEAKS, ALONE), { ...plains, data: plains.data.map(uplift) });
  const shape = heightmaps.add(plains, peaks);

  const placed = { ...ALONE, origin: wider };
  const rock = await fractureRock(await erodeRock(shape, SETTINGS, placed), SETTINGS, placed);
  return heightmaps.crop(rock, { ...rect, x: margin, y: margin });
}

if (import.meta.main) {
  const [out = "out/land", ...numbers] = Deno.args;
  const [column = 0, row = 0, cells = 1024] = numbers.map(Number);
  const name = `land_x${column}_y${row}`;

  // Neighbours share their edge row. The picture's light needs one more all round.
  const tile = { x: cells * column, y: cells * row, width: cells + 1, height: cells + 1 };
  const rimmed = await terrain(grown(tile, 1));
  const rect = { ...tile, x: 1, y: 1 };
  await exportTerrain(heightmaps.crop(rimmed, rect), out, { ...SCALE, ...ALONE, name, range: RANGE, force: true });
  const picture = textures.shade(rimmed, { ...SCALE, range: RANGE, rect: { ...rect, width: cells, height: cells } });
  await textures.write(picture, `${out}/${name}_shaded.png`, { ...ALONE, force: true });
}
