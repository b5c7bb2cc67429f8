// The surface of a `rockmap` world: its exact heights, and the exact types of its ground picture. Unpainted tiles keep
// the types that the biomes gave them, but dunes and filled holes are undone.
import type { Engine, Stage } from "../../compute/stage.ts";
import { crop, unfilled } from "../../grid/grid.ts";
import { type Layer, read, write } from "../../grid/layer.ts";
import { randomBits, randomKey } from "../../grid/random.ts";
import { type ChunkStatistics, type HeightStatistics, joinStatistics, statisticsOf } from "../../heights/statistics.ts";
import type { Png } from "../../png/header.ts";
import type { Only } from "../../settings/table.ts";
import { DRAWN_RIVER } from "../../terrain/rivers/river.ts";
import type { Terrain } from "../../terrain/terrain.ts";
import { dataOf, type Meshes, typeOf } from "../../wurm/mesh.ts";
import { GROUND, SPECIES, TILE_TYPES } from "../../wurm/tiles.ts";
import { grassData, GROUND_SETTINGS, groundOf, MEDIUM_GRASS, UNCOOLING_LAVA } from "../ground.ts";
import { rockWords, SAVE_SETTINGS, surfaceWords } from "../save_rules.ts";
import { readColours, unknownColoursOf, warnOfUnknown } from "./colour_key.ts";
import { GROUND_PALETTE, TYPE_OF_STAND_IN } from "./exact_palettes.ts";
import type { Paint } from "./file.ts";
import { flowerOfPaint, TEMPLATE_COLOURS, typeOfPaint } from "./palette.ts";

export const PICTURED_GROUND_SETTINGS = [...GROUND_SETTINGS, ...SAVE_SETTINGS] as const;

interface GroundJob {
  terrain: Terrain;
  meshes: Pick<Meshes, "top" | "rock">;
  settings: Only<typeof PICTURED_GROUND_SETTINGS>;
  paint?: Layer<"u8">;
}

/** For "any tree" and "any bush" where the biome grew none. */
const HARDY: Partial<Record<number, readonly number[]>> = {
  [GROUND.tree]: [SPECIES.birch, SPECIES.pine, SPECIES.cedar, SPECIES.maple, SPECIES.fir, SPECIES.linden],
  [GROUND.bush]: [SPECIES.lavender, SPECIES.rose, SPECIES.camellia, SPECIES.oleander],
};

function paintedType(paint: number, grown: number, bits: number): number {
  const species = HARDY[paint];
  if (!species) return TYPE_OF_STAND_IN.get(paint) ?? typeOfPaint(paint);
  return TILE_TYPES[grown]?.kind === TILE_TYPES[paint]?.kind ? grown : species[bits % species.length];
}

export const picturedGroundStage: Stage<GroundJob, ChunkStatistics> = {
  module: import.meta.url,
  name: "pictured ground",
  start: ({ terrain: { rock, dirt }, meshes, settings, paint }) => (chunk) => {
    const ground = groundOf(read(rock, chunk), read(dirt, chunk).data, settings);
    const grown = read(meshes.top, chunk).data;
    const painted = paint && read(paint, chunk).data;
    const types = unfilled("u8", chunk);
    const key = randomKey(settings.biomeSeed, "species");
    for (let y = chunk.y, i = 0; y < chunk.y + chunk.height; y++) {
      for (let x = chunk.x; x < chunk.x + chunk.width; x++, i++) {
        const asked = painted?.[i] ?? 0;
        if (typeOfPaint(asked) === 0) {
          types.data[i] = typeOf(grown[i]);
          ground.grass[i] = dataOf(grown[i]);
        } else {
          types.data[i] = paintedType(asked, typeOf(grown[i]), randomBits(key, x, y));
          ground.grass[i] = asked === GROUND.lava ? UNCOOLING_LAVA : grassData(MEDIUM_GRASS, flowerOfPaint(asked));
        }
      }
    }
    write(meshes.top, surfaceWords(ground, types, settings));
    write(meshes.rock, rockWords(ground, chunk));
    return statisticsOf(crop({ ...ground, data: ground.surface }, chunk));
  },
};

export async function layPicturedGround(
  engine: Engine,
  job: Omit<GroundJob, "paint">,
  png?: Png,
): Promise<{ statistics: HeightStatistics; painted: number; paintReport: Paint["report"] }> {
  const map = job.meshes.top;
  const paint = png && engine.layer("u8", map);
  const key = { palette: GROUND_PALETTE, blanks: TEMPLATE_COLOURS, share: 0.5 };
  const tally = png && paint && await readColours(engine, png, paint, key);
  const parts = await engine.sweep(picturedGroundStage, { ...job, paint }, map, { share: 0.5 });
  if (paint) engine.release(paint);

  const drawn = tally?.byType[DRAWN_RIVER] ?? 0;
  if (png && tally) warnOfUnknown(engine, png, tally, GROUND_PALETTE);
  if (png && drawn > 0) engine.warn(`${png.path} has a river drawn in it, which is not cut: the heights are final.`);
  return {
    statistics: joinStatistics(parts, map),
    painted: (tally?.known ?? 0) - drawn,
    paintReport: (painted) => ({
      file: png?.path ?? "",
      painted,
      unpaintable: drawn,
      unknown: tally?.unknown ?? 0,
      unknownColours: tally ? unknownColoursOf(tally, GROUND_PALETTE) : [],
    }),
  };
}
