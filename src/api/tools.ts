// Contours, exports and hex maps as scripts get them: with their arguments checked, and file URLs taken for paths.
import * as contouring from "../contours/contours.ts";
import * as contourFiles from "../contours/save.ts";
import * as tracing from "../contours/trace.ts";
import * as exporting from "../export/export.ts";
import * as hexes from "../hex/hex_map.ts";
import * as hexFiles from "../hex/save.ts";
import { InputError } from "../base/errors.ts";
import type { Path } from "../base/paths.ts";
import { CHECKED_LATER, shown } from "../base/values.ts";
import type { RunOptions } from "../compute/options.ts";
import { type Source, SOURCE_OPTIONS } from "../heights/source.ts";
import type { ContourMap } from "../contours/contour_map.ts";
import type { LayersResult } from "../export/layers.ts";
import {
  checked,
  type Listening,
  LISTENING_CHECKS,
  pathOf,
  RUN_CHECKS,
  sourceOf,
  SWITCH,
  TEXT,
  withChecked,
} from "./arguments.ts";

const SOURCE_CHECKS = { ...RUN_CHECKS, ...SOURCE_OPTIONS };

/** The lines and polygons at every multiple of the interval. */
export async function contours(source: Source | URL, options: contouring.ContourOptions = {}): Promise<ContourMap> {
  const checks = { ...SOURCE_CHECKS, ...contouring.CONTOUR_OPTIONS };
  return await contouring.contours(sourceOf(source), checked(options, checks));
}

/** Writes a .png, .svg or .geojson file, by the path's extension. Contours that are already traced make no .png. */
export function saveContours(
  source: Source | URL | ContourMap,
  path: Path,
  options: contourFiles.SaveContoursOptions = {},
): Promise<contourFiles.SavedContours> {
  const checks = { ...SOURCE_CHECKS, ...contourFiles.SAVE_CONTOURS_OPTIONS, title: TEXT, force: SWITCH };
  return withChecked(
    options,
    checks,
    (options) => contourFiles.saveContours(sourceOf(source), pathOf("path", path), options),
  );
}

/** Contours of a function of position, which is asked only for points near the lines. */
export function traceContours(heightAt: tracing.HeightFunction, options: tracing.TraceOptions & Listening): ContourMap {
  const frame = { x: CHECKED_LATER, y: CHECKED_LATER, width: CHECKED_LATER, height: CHECKED_LATER };
  const lines = { levels: CHECKED_LATER, interval: CHECKED_LATER, step: CHECKED_LATER, smallest: CHECKED_LATER };
  return tracing.traceContours(heightAt, checked(options, { ...LISTENING_CHECKS, ...frame, ...lines }));
}

/** Writes a world into the folder `out` as four exact pictures, with the settings that render them back. */
export function exportTerrain(source: Source | URL, out: Path, options: exporting.LayersOptions): Promise<LayersResult>;
/** Writes a source's heights into the folder `out`, with a sidecar that says how to read them. */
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
  const checks = { ...SOURCE_CHECKS, ...exporting.EXPORT_OPTIONS, force: SWITCH };
  return withChecked(
    options,
    checks,
    (options) => exporting.exportTerrain(sourceOf(source), pathOf("out", out), options),
  );
}

/** Lays hexes over the whole of a heightmap of any size. */
export function hexMap(
  heightmap: Parameters<typeof hexes.hexMap>[0],
  options: hexes.HexOptions & Listening = {},
): hexes.HexMap {
  const checks = { ...LISTENING_CHECKS, ...hexes.HEX_OPTIONS, seaLevel: CHECKED_LATER };
  return hexes.hexMap(heightmap, checked(options, checks));
}

/**
 * Writes a .png, .svg, .json or .tmx file, by the path's extension, and returns the paths written: a .tmx has its
 * tileset beside it. `force` replaces existing files.
 */
export async function saveHexMap(
  map: hexes.HexMap,
  path: Path,
  options: { force?: boolean } & RunOptions = {},
): Promise<string[]> {
  if (!map?.levels) throw new InputError(`map must be a hex map, as hexMap() gives, got ${shown(map)}`);
  return await hexFiles.saveHexMap(map, pathOf("path", path), checked(options, { ...RUN_CHECKS, force: SWITCH }));
}
