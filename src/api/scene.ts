// All that a map's pictures are drawn from. It is plain data, and holds no tiles of a world: only where they are.
import { InputError } from "../base/errors.ts";
import type { RunOptions } from "../compute/options.ts";
import { openMeshes } from "../folder/open.ts";
import { type Layer, read, thinned } from "../grid/layer.ts";
import { type Extremes, rangeOf } from "../grid/range.ts";
import { whole } from "../grid/rect.ts";
import { Resolver, withDefaults } from "../settings/resolve.ts";
import type { Settings } from "../settings/table.ts";
import { heightOf, type Meshes, typeOf } from "../wurm/mesh.ts";
import { renderedSettingsFile } from "./folder_state.ts";

type Layers = Pick<Meshes, "top"> & Partial<Pick<Meshes, "rock" | "cave">>;

/** The range of heights and the lists of types are of a sample, so that opening the largest world is quick. */
export interface Scene extends Layers, Extremes, Pick<Settings, "waterHeight" | "contourInterval"> {
  /** How many tiles apart the layers' cells are: 1, but for a sketch. */
  spacing: number;
  /** The commonest first. */
  surfaceTypes: number[];
  caveTypes: number[];
  hasBiomes?: true;
  /** Something to know before trusting it. */
  caveat?: string;
}

const SAMPLE_SIDE = 512;

export function sceneOf({ top, rock, cave }: Layers, { waterHeight, contourInterval }: Settings, spacing = 1): Scene {
  const { types: surfaceTypes, lowest, highest } = sample(top);
  const caveTypes = cave ? sample(cave).types : [];
  return { top, rock, cave, spacing, waterHeight, contourInterval, lowest, highest, surfaceTypes, caveTypes };
}

function sample(mesh: Layer<"i32">): Extremes & { types: number[] } {
  const cells = thinned(mesh, Math.max(1, mesh.width / SAMPLE_SIDE));
  const words = read(cells, whole(cells)).data;
  const counts = new Uint32Array(256);
  for (const word of words) counts[typeOf(word)]++;
  const types = [...counts.keys()].filter((type) => counts[type] > 0).sort((a, b) => counts[b] - counts[a]);
  return { ...rangeOf(words.map(heightOf)), types };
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
  const settings = withDefaults(new Resolver().add(settingsFile ?? {}).given);
  // Mesh files do not say where the generator's water line was.
  if (!settingsFile) {
    caveats.push(`Its settings are not known, so heights take the water line to be ${settings.waterHeight}.`);
  }
  const caveat = caveats.join(" ") || undefined;
  return { scene: { ...sceneOf({ top, rock, cave }, settings), hasBiomes: true, caveat }, settings, settingsFile };
}
