// A finished world's heights as rock and dirt, which the steps of a render can work on, and new islands among them.
import { smoothstep } from "../base/numbers.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import type { Mark } from "../design/marks.ts";
import { distanceField } from "../grid/distance.ts";
import { blank, copyRect, unfilled } from "../grid/grid.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { randomKey } from "../grid/random.ts";
import { grow, type Point, type Rect, square } from "../grid/rect.ts";
import { meshHeight, ROCK_UNIT } from "../heights/units.ts";
import { hasRule, type RULE_SETTINGS } from "../settings/generators.ts";
import type { Only } from "../settings/table.ts";
import { cellsOver } from "../terrain/rivers/cells.ts";
import { type ChannelSettings, cutChannels } from "../terrain/rivers/channels.ts";
import { markedRivers } from "../terrain/rivers/marked.ts";
import type { River } from "../terrain/rivers/river.ts";
import type { Terrain } from "../terrain/terrain.ts";
import { heightOf, type Meshes } from "../wurm/mesh.ts";

export const terrainStage: Stage<{ meshes: Pick<Meshes, "top" | "rock">; terrain: Terrain; waterHeight: number }> = {
  module: import.meta.url,
  name: "terrain",
  start: ({ meshes, terrain, waterHeight }) => (chunk) => {
    const rock = read(meshes.rock, chunk), dirt = read(meshes.top, chunk);
    for (let i = 0; i < rock.data.length; i++) {
      const height = heightOf(rock.data[i]);
      dirt.data[i] = heightOf(dirt.data[i]) - height;
      rock.data[i] = (waterHeight + height) * ROCK_UNIT;
    }
    write(terrain.rock, rock);
    write(terrain.dirt, dirt);
  },
};

export async function terrainOf(
  engine: Engine,
  meshes: Pick<Meshes, "top" | "rock">,
  waterHeight: number,
  share = 1,
): Promise<Terrain> {
  const terrain = { rock: engine.layer("i32", meshes.top), dirt: engine.layer("i32", meshes.top) };
  await engine.sweep(terrainStage, { meshes, terrain, waterHeight }, meshes.top, { share });
  return terrain;
}

/** New ground rises fully only this many tiles from the old land, which itself never moves. */
const STANDOFF = 24;
/** The islands' own sea floor counts for nothing at this share of waterHeight, and in full at this one. */
const SHELF = { foot: 0.62, top: 0.08 };
/** A rise of less than this is eased, so that the two floors meet without a crease. */
const EASED_RISE = 40;

interface IslandJob {
  /** The old surface. */
  top: Layer<"i32">;
  /** The old world's, which is changed. */
  terrain: Terrain;
  /** A world with nothing but the new islands. */
  islands: Terrain;
  /** 1 for each tile that they raise. */
  raised: Layer<"u8">;
  waterHeight: number;
}

/** For each tile of `chunk`, from 0 on the old land to 1 well out at sea. */
function opennessOf(top: Layer<"i32">, chunk: Rect): Float32Array {
  const window = read(top, grow(chunk, STANDOFF), "nearest");
  const ways = { ...window, data: distanceField(window, (i) => heightOf(window.data[i]) >= 0) };
  const openness = unfilled("f32", chunk);
  copyRect(ways, openness, chunk);
  return openness.data.map((way) => smoothstep(0, STANDOFF, way));
}

export const islandStage: Stage<IslandJob> = {
  module: import.meta.url,
  name: "islands",
  margin: () => STANDOFF,
  start: ({ top, terrain, islands, raised, waterHeight }) => (chunk) => {
    const marks = blank("u8", chunk);
    const newRock = read(islands.rock, chunk).data, newDirt = read(islands.dirt, chunk).data;
    const surfaceOf = (rock: Int32Array, dirt: Int32Array, i: number): number =>
      meshHeight(rock[i], waterHeight) + dirt[i];
    const foot = -SHELF.foot * waterHeight;
    if (newRock.some((_, i) => surfaceOf(newRock, newDirt, i) > foot)) {
      const rock = read(terrain.rock, chunk), dirt = read(terrain.dirt, chunk);
      opennessOf(top, chunk).forEach((openness, i) => {
        const before = surfaceOf(rock.data, dirt.data, i), wanted = surfaceOf(newRock, newDirt, i);
        const share = openness * smoothstep(foot, -SHELF.top * waterHeight, wanted) *
          smoothstep(0, EASED_RISE, wanted - before);
        const rise = Math.round(share * (wanted - before));
        if (rise <= 0) return;
        marks.data[i] = 1;
        dirt.data[i] += Math.round(share * (newDirt[i] - dirt.data[i]));
        rock.data[i] = (waterHeight + before + rise - dirt.data[i]) * ROCK_UNIT;
      });
      write(terrain.rock, rock);
      write(terrain.dirt, dirt);
    }
    write(raised, marks);
  },
};

/** The ground of the old world with the `islands` on it, whose own layers are released. */
export async function raiseIslands(
  engine: Engine,
  old: Pick<Meshes, "top" | "rock">,
  islands: Terrain,
  waterHeight: number,
): Promise<Terrain & Pick<IslandJob, "raised">> {
  const terrain = await terrainOf(engine, old, waterHeight, 0.3);
  const raised = engine.layer("u8", old.top);
  await engine.sweep(islandStage, { top: old.top, terrain, islands, raised, waterHeight }, raised, { share: 0.7 });
  engine.release(islands.rock, islands.dirt);
  return { ...terrain, raised };
}

/** Cuts each mark's channel along its stroke. It gets no valley, which would move ground far from the mark. */
export async function cutDrawnRivers(
  engine: Engine,
  terrain: Terrain,
  marks: readonly Mark<"river">[],
  settings: ChannelSettings & Only<["heightSeed", ...typeof RULE_SETTINGS]>,
): Promise<River[]> {
  const key = randomKey(settings.heightSeed, "rivers");
  const isLiving = hasRule(settings, "living rivers");
  const isDry = ({ x, y }: Point): boolean => {
    const [rock, dirt] = [terrain.rock, terrain.dirt]
      .map((layer) => read(layer, { x: Math.round(x), y: Math.round(y), ...square(1) }, "nearest").data[0]);
    return meshHeight(rock, settings.waterHeight) + dirt >= 0;
  };
  const rules = { riverWidth: settings.riverWidth, depth: settings.riverDepth, key, isLiving };
  const rivers = markedRivers(marks, { cells: cellsOver(terrain.rock), isDry }, rules);
  await cutChannels(engine, { ...terrain, waterways: { rivers }, settings });
  return rivers;
}
