// SRTM's .hgt: a square of signed big-endian metres over one degree, named for its south-west corner.
import { InputError } from "../../base/errors.ts";
import { counted } from "../../base/text.ts";
import type { Engine } from "../../compute/stage.ts";
import { nextTurn } from "../../compute/sweep.ts";
import { type Layer, write } from "../../grid/layer.ts";
import { cut, square, whole } from "../../grid/rect.ts";
import { DEGREES, type Georeference, located, WGS84 } from "../georeference.ts";
import { checkSides, type HeightFile, type Hints } from "../reading.ts";
import { type Contents, randomAccess } from "./contents.ts";
import { WGS84_KEYS } from "./geo_keys.ts";
import { elevations } from "./numbers.ts";

const BAND_ROWS = 32;

export function openHgt(contents: Contents, hints: Hints): HeightFile {
  const { path, length } = contents;
  const side = Math.sqrt(length / 2);
  if (!Number.isInteger(side) || side < 2) {
    throw new InputError(
      `${path} holds ${counted(length, "byte")}, which is not a square of 16-bit samples: download it again`,
    );
  }
  const size = square(side);
  checkSides(path, size);
  const georeference = namedPlace(contents.name, side);
  const place = georeference && { ...located(georeference, size, DEGREES), geoKeys: WGS84_KEYS };
  return {
    path,
    ...size,
    locate: () => Promise.resolve(place),
    async read(engine, share) {
      const field = await elevations(engine, path, await readRows(engine, contents, side, share), hints);
      if (place) return { ...field, ...place };
      engine.note(`${path} is not named like N46E007.hgt, so where it lies is unknown.`);
      return field;
    },
  };
}

async function readRows(engine: Engine, contents: Contents, side: number, share: number): Promise<Layer<"f32">> {
  const layer = engine.layer("f32", square(side));
  using bytes = await randomAccess(engine, contents);
  for (const band of cut(whole(layer), { width: side, height: BAND_ROWS })) {
    const data = new Float32Array(side * band.height);
    const stored = new DataView((await bytes.slice(2 * side * band.y, 2 * data.length)).buffer);
    for (let i = 0; i < data.length; i++) data[i] = stored.getInt16(2 * i);
    write(layer, { ...band, data });
    await nextTurn();
    engine.advance(share * band.height / side);
  }
  return layer;
}
function namedPlace(name: string, side: number): Georeference | undefined {
  const corner = /(?<![A-Z])([NS])(\d\d)([EW])(\d{3})/.exec(name.toUpperCase());
  if (!corner) return undefined;
  const south = Number(corner[2]) * (corner[1] === "N" ? 1 : -1);
  const west = Number(corner[4]) * (corner[3] === "E" ? 1 : -1);
  const step = 1 / (side - 1);
  return { first: { x: west, y: south + 1 }, step: { x: step, y: -step }, crs: WGS84 };
}
