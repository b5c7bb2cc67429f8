// All that a map's pictures are drawn from. It is plain data, and holds no tiles of a world: only where they are.
import { InputError } from "../base/errors.ts";
import { exists } from "../base/files.ts";
import type { RunOptions } from "../compute/options.ts";
import type { Work } from "../design/works.ts";
import { workPath } from "../folder/layout.ts";
import { openMeshes } from "../folder/open.ts";
import { keptWorks } from "../gameplay/works_file.ts";
import { type Layer, read, thinned } from "../grid/layer.ts";
import { type Extremes, rangeOf } from "../grid/range.ts";
import { type Point, whole } from "../grid/rect.ts";
import { METRES } from "../heights/field.ts";
import { Resolver, withDefaults } from "../settings/resolve.ts";
import type { Settings } from "../settings/table.ts";
import { heightOf, type Meshes, typeOf } from "../wurm/mesh.ts";
import { CAVE, IS_PLANT, TILE_TYPES, tileName } from "../wurm/tiles.ts";
import { renderedSettingsFile } from "./folder_state.ts";
import { tally, type TypeLists, typeLists } from "./scene_types.ts";

export type { Point };

type Layers = Pick<Meshes, "top"> & Partial<Pick<Meshes, "rock" | "cave">>;

/** The range of heights and the lists of types are of a sample, so that opening the largest world is quick. */
export interface Scene extends Layers, Extremes, TypeLists, Pick<Settings, "waterHeight" | "contourInterval"> {
  /** How many tiles apart the layers' cells are: 1, but for a sketch. */
  spacing: number;
  hasBiomes?: true;
  works?: Work[];
  /** Something to know before trusting it. */
  caveat?: string;
}

const SAMPLE_SIDE = 512;

export function sceneOf({ top, rock, cave }: Layers, { waterHeight, contourInterval }: Settings, spacing = 1): Scene {
  const words = sample(top);
  const types = typeLists(tally(words), cave && tally(sample(cave)));
  const extremes = rangeOf(words.map(heightOf));
  return {
    top,
    rock,
    cave,
    spacing,
    waterHeight,
    contourInterval,
    ...extremes,
    ...types,
    isSampled: top.width > SAMPLE_SIDE,
  };
}

function sample(mesh: Layer<"i32">): Int32Array {
  const cells = thinned(mesh, Math.max(1, mesh.width / SAMPLE_SIDE));
  return read(cells, whole(cells)).data;
}

/** Any world whose top_layer.map is sound, with the settings that it was rendered with if they are there. */
export async function openScene(
  folder: string,
  options: RunOptions,
): Promise<{ scene: Scene; settings: Settings; settingsFile?: string }> {
  const { meshes: { top, rock, cave }, faults } = openMeshes(folder);
  const caveats = faults.map(({ message }) => message);
  if (!top) throw new InputError(caveats);
  const settingsFile = await renderedSettingsFile(folder, options);
  // An installed or revised world keeps what still holds of its settings.
  const origin = [workPath(folder, "origin", "settings.properties")].find(exists);
  const { given } = new Resolver().add(settingsFile ?? origin ?? {});
  const settings = withDefaults(given);
  // Mesh files do not say where the generator's water line was.
  if (!settingsFile && given.waterHeight === undefined) {
    caveats.push(`Its settings are not known, so heights take the water line to be ${settings.waterHeight}.`);
  }
  const { works } = await keptWorks(folder, top.width, (text) => caveats.push(text));
  const caveat = caveats.join(" ") || undefined;
  return {
    scene: { ...sceneOf({ top, rock, cave }, settings), hasBiomes: true, works, caveat },
    settings,
    settingsFile,
  };
}

/** One tile. Its heights are those of its north-west corner. */
export interface Probe extends Point {
  yFromBottom: number;
  metres: Point;
  /** In the generator's units, like the settings. */
  height: number;
  aboveWater: number;
  /** The rest are absent where a sketch or a quick map cannot tell. */
  ground?: string;
  slope?: number;
  dirt?: number;
  ore?: string;
}

/** "orange tree", where "orange" might be a colour of sand. */
function groundName(type: number): string {
  const name = tileName(type);
  const kind = TILE_TYPES[type]?.kind;
  return IS_PLANT[type] && !name.endsWith(kind!) ? `${name} ${kind}` : name;
}

/** What a scene knows of one tile. */
export function probe({ top, rock, cave, spacing, waterHeight }: Scene, { x, y }: Point): Probe {
  const corners = (layer: Layer<"i32">): Int32Array =>
    read(layer, { x: Math.floor(x / spacing), y: Math.floor(y / spacing), width: 2, height: 2 }, "nearest").data;
  const words = corners(top);
  const [nw, ne, sw, se] = words.map(heightOf);
  const below = cave && typeOf(corners(cave)[0]);
  return {
    x,
    y,
    yFromBottom: top.height * spacing - 1 - y,
    metres: { x: x * METRES.world.cell, y: y * METRES.world.cell },
    height: nw + waterHeight,
    aboveWater: nw,
    ...spacing === 1 && {
      ground: groundName(typeOf(words[0])),
      // As the game shows it: along a border.
      slope: Math.max(...[nw - ne, nw - sw, se - ne, se - sw].map(Math.abs)),
    },
    ...rock && { dirt: nw - heightOf(corners(rock)[0]) },
    ...below !== undefined && { ore: below === CAVE.wall ? "none" : tileName(below) },
  };
}
