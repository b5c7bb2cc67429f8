// SRTM's .hgt: a square of signed big-endian metres over one degree, named for its south-west corner.
import { basename } from "../../base/deps.ts";
import { InputError } from "../../base/errors.ts";
import { counted } from "../../base/text.ts";
import type { Layer } from "../../grid/layer.ts";
import { square } from "../../grid/rect.ts";
import { type Georeference, located, WGS84 } from "../georeference.ts";
import { checkSides, type HeightFile } from "../reading.ts";
import { WGS84_KEYS } from "./geo_keys.ts";
import { copyNumbers, elevations } from "./numbers.ts";

export function openHgt(path: string, bytes: number): HeightFile {
  const side = Math.sqrt(bytes / 2);
  if (!Number.isInteger(side) || side < 2) {
    throw new InputError(
      `${path} is ${counted(bytes, "byte")}, which is not a square of 16-bit samples: unzip it, or download it again`,
    );
  }
  const size = square(side);
  checkSides(path, size);
  const stored: Layer<"i16"> = { kind: "i16", ...size, store: { path, offset: 0, bigEndian: true } };
  const georeference = namedPlace(basename(path), side);
  const place = georeference && { ...located(georeference, size, "degrees"), geoKeys: WGS84_KEYS };
  return {
    path,
    ...size,
    locate: () => Promise.resolve(place),
    async read(engine, share) {
      const field = await elevations(engine, path, await copyNumbers(engine, { stored }, share));
      if (place) return { ...field, ...place };
      engine.note(`${path} is not named like N46E007.hgt, so where it lies is unknown.`);
      return field;
    },
  };
}

function namedPlace(name: string, side: number): Georeference | undefined {
  const corner = /^([NS])(\d\d)([EW])(\d{3})/.exec(name.toUpperCase());
  if (!corner) return undefined;
  const south = Number(corner[2]) * (corner[1] === "N" ? 1 : -1);
  const west = Number(corner[4]) * (corner[3] === "E" ? 1 : -1);
  const step = 1 / (side - 1);
  return { first: { x: west, y: south + 1 }, step: { x: step, y: -step }, crs: WGS84 };
}
