import { loadFastPng } from "../base/deps.ts";
import { createFile } from "../base/drafts.ts";
import { inBands } from "../grid/arena.ts";
import { type Size, whole } from "../grid/rect.ts";
import { readHeights, resampleField } from "../heights/field.ts";
import { checkSize, fromLayer, type Heightmap, type HeightmapLike } from "../heights/heightmap.ts";
import { normalize } from "../heights/operators.ts";
import { type SourceOptions, withSource } from "../heights/source.ts";
import { SHAPE_TOP } from "../heights/units.ts";

export interface ReadOptions extends SourceOptions {
  /** Resamples the heights to this size as they are read. */
  size?: Size;
}

/** The heights of a world folder or top_layer.map, with water at 0; or of a PNG or RAW file, from 0 to 65535. */
export async function read(path: string, options: ReadOptions = {}): Promise<Heightmap> {
  const { size } = options;
  if (size) checkSize("size", size);
  return await withSource(path, options, { costs: { resampling: size ? 1 : 0 } }, async (run, field) => {
    if (size) return fromLayer(await run.step("resampling", (engine) => resampleField(engine, field, size)), 1);
    const { width, height } = field;
    const data = new Float32Array(width * height);
    inBands(whole(field), (band, first) => data.set(readHeights(field, band).data, first));
    return { width, height, data };
  });
}

/** Saves a 16-bit grey PNG, with the lowest height black and the highest white. `force` replaces an existing file. */
export async function write(
  map: HeightmapLike,
  path: string,
  { force = false }: { force?: boolean } = {},
): Promise<void> {
  const { width, height, data } = normalize(map, 0, SHAPE_TOP);
  const { encode } = await loadFastPng();
  const png = encode({ width, height, depth: 16, channels: 1, data: Uint16Array.from(data, Math.round) });
  await createFile(path, (put) => put(png), { replace: force });
}
