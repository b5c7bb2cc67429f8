// Contours, exports and hex maps as scripts get them: with their arguments checked, and file URLs taken for paths.
import type { Path } from "../base/paths.ts";
import { check, numberFrom, oneOf, v, valueThat } from "../base/schema.ts";
import type { ContourMap } from "../contours/contour_map.ts";
import {
  CONTOUR_OPTIONS,
  type ContourOptions,
  contoursOf,
  SAVE_CONTOURS_OPTIONS,
  type SaveContoursOptions,
  type SavedContours,
  writeContours,
} from "../contours/contours.ts";
import * as tracing from "../contours/trace.ts";
import * as exporting from "../export/export.ts";
import type { LayersResult } from "../export/layers.ts";
import { HEIGHT, HEIGHT_RANGE, type Heights } from "../heights/heightmap.ts";
import { type Source, SOURCE_OPTIONS } from "../heights/source.ts";
import { TERRAINS } from "../hex/cover.ts";
import * as hexes from "../hex/hex_map.ts";
import { ORIENTATIONS } from "../hex/lattice.ts";
import { saveHexMapOf, type SaveHexOptions, SHEET_OPTIONS } from "../hex/save.ts";
import { fieldOf, sourceOfField } from "../hex/source.ts";
import {
  checked,
  folderOf,
  type Listening,
  LISTENING_CHECKS,
  pathOf,
  RUN_CHECKS,
  sourceOf,
  SWITCH,
  withChecked,
} from "./arguments.ts";

const SOURCE_CHECKS = { ...RUN_CHECKS, ...SOURCE_OPTIONS };

const POSITION = numberFrom(-1e12, 1e12);
const LENGTH = numberFrom(1e-9, 1e12);

const TRACE_CHECKS = {
  ...LISTENING_CHECKS,
  x: POSITION,
  y: POSITION,
  width: v.nonOptional(LENGTH),
  height: v.nonOptional(LENGTH),
  levels: valueThat("an array of finite numbers", (levels) => Array.isArray(levels) && levels.every(Number.isFinite)),
  interval: CONTOUR_OPTIONS.interval,
  step: LENGTH,
  smallest: LENGTH,
};

const HEX_MAP = valueThat("a hex map, as hexMap() gives", (map) => Boolean((map as hexes.HexMap)?.levels));

/** A script may have changed these. */
function checkHexMap(map: hexes.HexMap): void {
  check("map", HEX_MAP, map);
  check("map.orientation", v.optional(oneOf(ORIENTATIONS)), map.orientation);
  const count = map.width * map.height;
  const names = valueThat(`an array of ${count} names`, (names) => Array.isArray(names) && names.length === count);
  check("map.terrain", v.optional(names), map.terrain);
  for (const name of new Set(map.terrain)) check("each of map.terrain", oneOf(TERRAINS), name);
}

/**
 * The lines and polygons at every multiple of the interval.
 * @example
 * ```ts
 * const map = await contours("maps/Avalon", { interval: 100 });
 * for (const { height, lines } of map.contours) console.log(height, lines.length);
 * ```
 */
export async function contours(source: Source | URL, options: ContourOptions = {}): Promise<ContourMap> {
  const checks = { ...SOURCE_CHECKS, ...CONTOUR_OPTIONS };
  return await contoursOf(sourceOf(source), checked(options, checks));
}

/**
 * Writes a .png, .svg or .geojson file, by the path's extension. Contours that are already traced make no .png.
 * @example
 * ```ts
 * await saveContours("maps/Avalon", "contours.svg", { interval: 100, fill: true });
 * ```
 */
export function saveContours(
  source: Source | URL | ContourMap,
  path: Path,
  options: SaveContoursOptions = {},
): Promise<SavedContours> {
  const checks = { ...SOURCE_CHECKS, ...SAVE_CONTOURS_OPTIONS, title: v.string("text"), force: SWITCH };
  return withChecked(options, checks, (options) => writeContours(sourceOf(source), pathOf("path", path), options));
}

/**
 * Contours of a function of position, which is asked only for points near the lines.
 * @example
 * ```ts
 * const rings = traceContours(Math.hypot, { x: -50, y: -50, width: 100, height: 100, levels: [10, 20] });
 * ```
 */
export function traceContours(heightAt: tracing.HeightFunction, options: tracing.TraceOptions & Listening): ContourMap {
  check("heightAt", v.function("a function (x, y) => height"), heightAt);
  return tracing.traceContours(heightAt, checked(options, TRACE_CHECKS));
}

/** Writes a world into the folder `out` as four exact pictures, with the settings that render them back. */
export function exportTerrain(source: Source | URL, out: Path, options: exporting.LayersOptions): Promise<LayersResult>;
/**
 * Writes a source's heights into the folder `out`, with a sidecar that says how to read them.
 * @example
 * ```ts
 * const { sidecar } = await exportTerrain("maps/Avalon", "unity", { preset: "unity", masks: true });
 * console.log(sidecar.engine);
 * ```
 */
export function exportTerrain(
  source: Source | URL,
  out: Path,
  options?: exporting.ExportOptions,
): Promise<exporting.ExportResult>;
export function exportTerrain(
  source: Source | URL,
  out: Path,
  options: exporting.AnyExportOptions = {},
): Promise<exporting.ExportResult | LayersResult> {
  const checks = { ...SOURCE_CHECKS, ...exporting.EXPORT_FLAGS, range: HEIGHT_RANGE, force: SWITCH };
  return withChecked(
    options,
    checks,
    (options) => exporting.exportTerrain(sourceOf(source), folderOf("out", out), options),
  );
}

/**
 * Lays hexes over a heightmap of any size, or over a world, whose hexes have terrain too.
 * @example
 * ```ts
 * const { levels, terrain } = hexMap("maps/Avalon", { width: 32, orientation: "flat", levels: 4 });
 * ```
 */
export function hexMap(heightmap: Heights, options: hexes.HexOptions & Listening = {}): hexes.HexMap {
  const checks = { ...LISTENING_CHECKS, ...hexes.HEX_OPTIONS, seaLevel: HEIGHT };
  const sound = checked(options, checks);
  const work = hexes.hexMapOf(sourceOfField(fieldOf(heightmap)), sound);
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}

/**
 * Writes a .png, .svg, .json or .tmx file, by the path's extension, and returns the paths written: a .tmx has its
 * pictures beside it. `force` replaces existing files.
 * @example
 * ```ts
 * await saveHexMap(hexMap("maps/Avalon", { size: 32 }), "board.tmx", { numbers: "hex" });
 * ```
 */
export async function saveHexMap(map: hexes.HexMap, path: Path, options: SaveHexOptions = {}): Promise<string[]> {
  checkHexMap(map);
  const checks = { ...RUN_CHECKS, ...SHEET_OPTIONS, force: SWITCH };
  return await saveHexMapOf(undefined, map, pathOf("path", path), checked(options, checks));
}
