// Carries the new heights and the cover marks into the surface's words, everywhere but where players made something.
import { smoothstep } from "../base/numbers.ts";
import { counted, list } from "../base/text.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import { bears, hasSoil, soilFor } from "../cover/bearing.ts";
import { type Ground, GROUND_SETTINGS, groundOf } from "../cover/ground.ts";
import { COVER_SETTINGS } from "../cover/landscape.ts";
import { COVER_REACH, coverLayer } from "../cover/overlay.ts";
import { SAVE_SETTINGS, surfaceWords } from "../cover/save_rules.ts";
import { deepenSoil, SOIL_SETTINGS } from "../cover/soil.ts";
import { spaced, TREE_REACH } from "../cover/spacing.ts";
import type { Titled } from "../design/marks.ts";
import { allocate } from "../grid/arena.ts";
import { distanceField } from "../grid/distance.ts";
import { type Grid, indexIn, partOf, rowsOf, unfilled } from "../grid/grid.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { even, grow, type Rect } from "../grid/rect.ts";
import { hasRule, RULE_SETTINGS } from "../settings/generators.ts";
import type { Only } from "../settings/table.ts";
import { WALL_REACH, WALL_SETTINGS, wallRock } from "../terrain/earthworks/walls.ts";
import type { Terrain } from "../terrain/terrain.ts";
import { heightOf, type Meshes, typeOf, withHeight } from "../wurm/mesh.ts";
import { GROUND, typeSet } from "../wurm/tiles.ts";
import { KEPT, NOTHING_SPARED, type Spared } from "./kept.ts";

/** Beside what is kept, a change of height fades out over this many tiles. */
const FEATHER = 8;
const MARGIN = even(FEATHER + WALL_REACH + TREE_REACH + COVER_REACH + 5);
/** An island's biomes reach down to this depth. Below it the old sea floor keeps its types, and so shows no outline. */
const DEEPEST_PLANTED = -90;
/** Beaches and river banks lie below this. */
const SHORE_HEIGHT = 20;
/** Ground that is there for the cold or the slope, and how far it can be lowered before that no longer holds. */
const OF_THE_HEIGHTS = typeSet(({ name }) => /^(snow|tundra|gravel|packed ?dirt|lingonberry)/i.test(name));
const LONG_WAY_DOWN = 50;

export const MERGE_SETTINGS = [
  ...COVER_SETTINGS,
  ...GROUND_SETTINGS,
  ...SAVE_SETTINGS,
  ...SOIL_SETTINGS,
  ...WALL_SETTINGS,
  ...RULE_SETTINGS,
] as const;

interface SurfaceJob {
  before: Pick<Meshes, "top" | "rock">;
  /** A copy of that, to be changed. */
  after: Pick<Meshes, "top" | "rock">;
  kept: Layer<"u8">;
  /** The ground as the design would have it. */
  terrain: Terrain;
  /** The words that a render would give that ground, if any of it has moved. */
  grown?: Layer<"i32">;
  /** Where there are new islands. */
  raised?: Layer<"u8">;
  marks: readonly Titled[];
  settings: Only<typeof MERGE_SETTINGS>;
}

/** How many tiles of each KEPT value the design would have changed. */
type Tally = number[];

/** The type that a tile takes if its ground has moved. */
function suited(ground: Ground, i: number, type: number, wasWet: boolean): number {
  if (!hasSoil(ground, i)) return soilFor(type) === "needed" ? GROUND.rock : type;
  const isDry = bears(ground, i, GROUND.grass);
  if (soilFor(type) === "stripped" || !bears(ground, i, type)) return isDry ? GROUND.grass : GROUND.dirt;
  return type === GROUND.dirt && wasWet && isDry ? GROUND.grass : type;
}

/** Whether a tile whose lowest corner has moved from `was` to `now` is left with a cover that no render would give it. */
function isOutOfPlace(type: number, was: number, now: number): boolean {
  const isNewShore = was < 0 ? now >= 0 : now < Math.min(was, SHORE_HEIGHT);
  return isNewShore || (OF_THE_HEIGHTS[type] === 1 && was - now >= LONG_WAY_DOWN);
}

/** One window, from the old words to the new. */
class Patch {
  readonly ground: Ground;
  readonly #top: Int32Array;
  readonly #rock: Int32Array;
  readonly #kept: Uint8Array;
  /** The biomes' word for each tile that takes it, and otherwise 0. */
  readonly #planted: Int32Array;
  /** 1 for each corner that the design would move, whether or not it may. */
  readonly #moved: Uint8Array;
  readonly #grown: () => Int32Array;
  readonly #raised?: Uint8Array;

  constructor({ before, kept, terrain, grown, raised: islands, settings }: SurfaceJob, window: Rect) {
    const wordsOf = (layer: Layer<"i32">): Int32Array => read(layer, window, "nearest").data;
    const ground = this.ground = groundOf(read(terrain.rock, window, "nearest"), wordsOf(terrain.dirt), settings);
    const top = this.#top = wordsOf(before.top), rock = this.#rock = wordsOf(before.rock);
    this.#kept = read(kept, window).data;
    this.#planted = allocate("i32", top.length);
    this.#moved = allocate("u8", top.length, true);
    this.#grown = () => wordsOf(grown!);
    const raised = this.#raised = islands && read(islands, window).data;
    if (raised?.includes(1)) this.#plant(raised, this.#grown(), settings);
    for (let i = 0; i < top.length; i++) {
      ground.types[i] = typeOf(this.#planted[i] || top[i]);
      this.#moved[i] = +(ground.surface[i] !== heightOf(top[i]) || ground.rock[i] !== heightOf(rock[i]));
    }
  }

  /** Holds the kept corners, and gives each tile of `area` that has moved a type to suit it. */
  settle(area: Rect, settings: SurfaceJob["settings"]): void {
    if (!this.#moved.includes(1)) return;
    if (this.#kept.some(Boolean)) this.#feather();
    if (hasRule(settings, "bare walls")) this.#bareWalls(settings);
    const { ground } = this;
    const { types, surface, width } = ground;
    const top = this.#top;
    const grown = this.#grown();
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let i = indexIn(ground, area.x, y), end = i + area.width; i < end; i++) {
        if (!this.#hasMovedCorner(i) || this.#kept[i]) continue;
        const corners = [i, i + 1, i + width, i + width + 1];
        const isInPlace = corners.every((corner) => surface[corner] === heightOf(top[corner]));
        // An island's plants may have been meant for ground that what is kept has held down.
        if (isInPlace && !this.#planted[i] && hasSoil(ground, i)) continue;
        if (this.#planted[i] && bears(ground, i, types[i])) continue;
        const was = Math.min(...corners.map((corner) => heightOf(top[corner])));
        const now = Math.min(...corners.map((corner) => surface[corner]));
        const type = typeOf(grown[i]);
        if (isOutOfPlace(types[i], was, now) && suited(ground, i, type, false) === type) {
          if (type !== typeOf(top[i])) this.#planted[i] = grown[i];
          types[i] = type;
        } else types[i] = suited(ground, i, types[i], was < 0);
      }
    }
  }

  /** Writes the chunk. `covered` is what the cover marks made of it. */
  save({ after, settings }: SurfaceJob, covered: Grid<"u8">): Tally {
    const { ground } = this;
    const spared: Tally = Object.values(KEPT).fill(0);
    const top = surfaceWords(ground, covered, settings), rock = unfilled("i32", covered);
    for (let y = covered.y, k = 0; y < covered.y + covered.height; y++) {
      for (let i = indexIn(ground, covered.x, y), end = i + covered.width; i < end; i++, k++) {
        const old = this.#top[i], planted = this.#planted[i], type = covered.data[k];
        const kept = this.#kept[i];
        if (kept && (type !== typeOf(old) || this.#hasMovedCorner(i))) spared[kept]++;
        const word = kept || type === typeOf(old) && !planted ? old : type === typeOf(planted) ? planted : top.data[k];
        top.data[k] = withHeight(word, ground.surface[i]);
        rock.data[k] = this.#isHeld(i) ? this.#rock[i] : withHeight(this.#rock[i], ground.rock[i]);
      }
    }
    write(after.top, top);
    write(after.rock, rock);
    return spared;
  }

  #plant(raised: Uint8Array, words: Int32Array, settings: SurfaceJob["settings"]): void {
    const { surface, rock } = this.ground;
    const deepened = { ...this.ground, rock: rock.slice() };
    deepenSoil(deepened, settings);
    for (let i = 0; i < raised.length; i++) {
      if (!raised[i]) continue;
      rock[i] = deepened.rock[i];
      // The biomes heap dunes and move snow.
      surface[i] = Math.max(rock[i], heightOf(words[i]));
      if (surface[i] >= DEEPEST_PLANTED) this.#planted[i] = words[i];
    }
  }

  #hasMovedCorner(i: number): boolean {
    const moved = this.#moved, below = i + this.ground.width;
    return (moved[i] | moved[i + 1] | moved[below] | moved[below + 1]) !== 0;
  }

  /** Whether any of the four tiles that share a corner is kept. */
  #isHeld(i: number): boolean {
    const kept = this.#kept, above = i - this.ground.width;
    return above > 0 && (kept[i] | kept[i - 1] | kept[above] | kept[above - 1]) !== 0;
  }

  /** A river's gorge has walls too, and so has the ground that is eased round what is kept. */
  #bareWalls(settings: SurfaceJob["settings"]): void {
    const { ground } = this;
    const before = { ...ground, surface: unfilled("i32", ground).data, rock: unfilled("i32", ground).data };
    for (let i = 0; i < before.rock.length; i++) {
      before.surface[i] = heightOf(this.#top[i]);
      before.rock[i] = heightOf(this.#rock[i]);
    }
    wallRock(before, ground, settings).forEach((height, i) => {
      if (height === ground.rock[i] || this.#raised?.[i] || this.#isHeld(i)) return;
      ground.rock[i] = height;
      this.#moved[i] = 1;
    });
  }

  #feather(): void {
    const { surface, rock } = this.ground;
    distanceField(this.ground, (i) => this.#isHeld(i)).forEach((way, i) => {
      if (way >= FEATHER || !this.#moved[i]) return;
      const eased = (word: number, wanted: number): number =>
        heightOf(word) + Math.round(smoothstep(0, FEATHER, way) * (wanted - heightOf(word)));
      surface[i] = eased(this.#top[i], surface[i]);
      rock[i] = Math.min(eased(this.#rock[i], rock[i]), surface[i]);
    });
  }
}

/** Only what the marks planted gives way to an oak or a willow, and not the old trees. */
function withRoom(covered: Grid<"u8">, ground: Ground, seed: bigint): Grid<"u8"> {
  const types = spaced(covered, seed);
  for (const [row, y] of rowsOf(types)) {
    const laid = covered.data.subarray(indexIn(covered, types.x, y)),
      own = ground.types.subarray(indexIn(ground, types.x, y));
    for (let k = 0; k < row.length; k++) if (laid[k] === own[k]) row[k] = own[k];
  }
  return types;
}

export const surfaceStage: Stage<SurfaceJob, Tally> = {
  module: import.meta.url,
  name: "revised surface",
  margin: () => MARGIN,
  start(job) {
    const { marks, settings, kept } = job;
    const layCover = coverLayer({ map: kept, marks, settings });
    return (chunk) => {
      const patch = new Patch(job, grow(chunk, MARGIN));
      const { ground } = patch;
      const area = grow(chunk, TREE_REACH + COVER_REACH);
      patch.settle(area, settings);
      const types = partOf({ ...ground, data: ground.types }, area);
      layCover(ground, types, chunk);
      const roomy = settings.treeSpacing ? withRoom(types, ground, settings.biomeSeed) : types;
      return patch.save(job, partOf(roomy, chunk));
    };
  },
};

const SPARED_WORDS: Record<keyof Spared, string> = {
  tunnels: "tunnels",
  paving: "paving and fields",
  items: "items on the ground",
  players: "players who logged out",
  spawns: "spawn points",
  buildings: "buildings, fences and bridges",
  deeds: "deeds",
};

export async function mergeSurface(engine: Engine, job: SurfaceJob): Promise<Spared> {
  const parts = await engine.sweep(surfaceStage, job, job.kept, { share: 1 });
  const spared = { ...NOTHING_SPARED };
  const kinds = Object.keys(spared) as (keyof Spared)[];
  for (const kind of kinds) spared[kind] = parts.reduce((sum, part) => sum + part[KEPT[kind]], 0);
  const held = kinds.filter((kind) => spared[kind] > 0).map((kind) =>
    `${counted(spared[kind], "tile")} of ${SPARED_WORDS[kind]}`
  );
  if (held.length > 0) {
    engine.warn(`Some ground is left as it was, though the design covers it: ${list(held, "and")}.`);
  }
  return spared;
}
