// Small elevation files with a position, and what the first step of a world makes of them.
import { preview, type RunOptions, type SettingValues } from "../../mod.ts";
import { said } from "../folder/worlds.ts";
import { decodePng } from "../packages.ts";
import { sha256, tempFolder } from "../support.ts";

export type Ground = (x: number, y: number) => number;

export interface Sheet {
  x?: number;
  y?: number;
  width: number;
  height: number;
  dx?: number;
  dy?: number;
}

/** Writes the part of `ground` that a sheet covers as an ASCII grid. NaN is no data. */
export function writeSheet(path: string, { x = 0, y = 0, width, height, dx = 30, dy = dx }: Sheet, ground: Ground) {
  const header = { ncols: width, nrows: height, xllcorner: 5e5 + x * dx, yllcorner: 4e6 - (y + height) * dy, dx, dy };
  const rows = Array.from(
    { length: height },
    (_, row) => Array.from({ length: width }, (_, i) => ground(x + i, y + row)),
  );
  const lines = [...Object.entries(header), ["nodata_value", -9999], ...rows].map((words) => words.join(" "));
  Deno.writeTextFileSync(path, lines.join("\n").replaceAll("NaN", "-9999"));
  return path;
}

/** A cone of 200 m in the middle of 65 × 65 samples, with its shore 20 from there. */
export const cone: Ground = (x, y) => Math.round(200 - 10 * Math.hypot(x - 32, y - 32));

/** `metresAt` takes tiles of the map, which is 256 a side. */
export async function shaped(heightmap: string | string[], values: SettingValues = {}, options: RunOptions = {}) {
  using temp = tempFolder();
  const settings = { mapName: "x", mapSize: 256, resample: true, heightmap, ...values };
  const result = await preview(settings, { backend: "cpu", threads: 1, out: temp.path, ...options });
  const { data } = decodePng(Deno.readFileSync(temp.file("heightmap.png")));
  const metresAt: Ground = (x, y) => (data[256 * y + x] / 65535 * 4096 - 500) / 10;
  return { land: result.landPercent, said: said(result), metresAt, hash: sha256(temp.file("heightmap.png")) };
}
