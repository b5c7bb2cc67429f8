/**
 * Terrane: terrain for Wurm Unlimited and beyond. The same settings give the same bytes on any GPU or CPU.
 *
 * ```ts
 * import { render } from "./mod.ts";
 *
 * const { folder, landPercent } = await render({ mapName: "Avalon", mapSize: 1024 });
 * ```
 *
 * The example of each function leaves out its imports. Those that need a world use the one that `render`'s makes.
 *
 * @module
 */
export { type PreviewResult, render, type RenderOptions, type RenderResult } from "./src/api/render.ts";
export { preview, type PreviewOptions } from "./src/api/preview.ts";
export {
  carveValleys,
  cutRivers,
  dropDirt,
  erodeDirt,
  erodeRock,
  erodeWater,
  fractureRock,
  generate,
  growBiomes,
  makeShape,
  placeOre,
} from "./src/api/steps.ts";
export { noise, type NoiseSettings } from "./src/api/noise.ts";
export { type LocalStep, reach, type TileOptions } from "./src/api/tiles.ts";
export { revise, type ReviseOptions, type ReviseResult } from "./src/api/revise.ts";
export { install, type InstallOptions, type InstallResult } from "./src/api/install.ts";
export { publish, type PublishOptions, type PublishResult } from "./src/api/publish.ts";
export { type SaveOptions, saveWorld } from "./src/api/save_world.ts";
export { openWorld, type WorldReader } from "./src/api/open_world.ts";
export { type DrawOptions, drawWorld, inspect, type Inspection } from "./src/api/inspect.ts";
export * as heightmaps from "./src/api/heightmaps.ts";
export * as textures from "./src/api/textures.ts";
export { contours, exportTerrain, hexMap, saveContours, saveHexMap, traceContours } from "./src/api/tools.ts";
export { hexNeighbours } from "./src/hex/lattice.ts";
export { tileName, type TileTypeName, tileTypes } from "./src/wurm/tiles.ts";
export { InputError } from "./src/base/errors.ts";
export { version } from "./src/base/version.ts";

export type { Message, RunOptions } from "./src/compute/options.ts";
export type { Progress } from "./src/compute/progress.ts";
export type { Design, Mark } from "./src/design/marks.ts";
export type { Contour, ContourLine, ContourMap } from "./src/contours/contour_map.ts";
export type { ContourOptions, SaveContoursOptions, SavedContours } from "./src/contours/contours.ts";
export type { TraceOptions } from "./src/contours/trace.ts";
export type { ExportOptions, ExportResult, LayersOptions, Sidecar } from "./src/export/export.ts";
export type { LayersResult } from "./src/export/layers.ts";
export type { HexTerrain } from "./src/hex/cover.ts";
export type { HexMap, HexOptions } from "./src/hex/hex_map.ts";
export type { Rect } from "./src/grid/rect.ts";
export type { Heightmap, HeightmapLike } from "./src/heights/heightmap.ts";
export type { Work } from "./src/design/works.ts";
export type { CartReach, Playability, SpawnPoint } from "./src/gameplay/playability/types.ts";
export type { Biome } from "./src/settings/biome_row.ts";
export type { SettingsInput } from "./src/settings/resolve.ts";
export type { SettingValues, ShapeFunction } from "./src/settings/table.ts";
export type { River } from "./src/terrain/rivers/river.ts";
export type { Finding } from "./src/wurm/checks.ts";
export type { Caves, Surface, World } from "./src/wurm/world.ts";
