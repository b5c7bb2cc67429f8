// The middle rows of the table: from rock and dirt to the words of the mesh files.
import { MIB } from "../../base/text.ts";
import { findMineable } from "../../caves/blocks.ts";
import { ORE_SETTINGS, placeOre } from "../../caves/ore.ts";
import { growBiomes } from "../../cover/biomes.ts";
import { forageStage } from "../../cover/forage.ts";
import { BIOME_SETTINGS } from "../../cover/landscape.ts";
import { layPicturedGround, PICTURED_GROUND_SETTINGS } from "../../cover/paint/exact_surface.ts";
import { EARTHWORK_KINDS, marksOf } from "../../design/marks.ts";
import { overviewBytes } from "../../gameplay/playability/overview.ts";
import { placesSpawns, placeStarts, START_SETTINGS } from "../../gameplay/starts/starts.ts";
import { mergeCaves } from "../../revise/caves.ts";
import { MERGE_SETTINGS, mergeSurface } from "../../revise/surface.ts";
import { isLowMarsh, MARSH_KINDS } from "../../terrain/earthworks/effects.ts";
import { isFinal, isRevision, lastToWrite, meshIn, type RunRequest, type Step, step } from "../step.ts";
import { PICTURED_CAVE_ROWS, TUNNELS_ROW } from "./caves.ts";
import { ROADS_ROW } from "./roads.ts";

function hasIslands(earlier: readonly Step[]): boolean {
  return lastToWrite(earlier, "raised") !== undefined;
}

/** Whether a revision has done anything to its world's heights. */
function hasMovedGround(earlier: readonly Step[]): boolean {
  return lastToWrite(earlier, "rock")?.name !== "old ground";
}

/** A render makes two meshes straight in their files. A revision holds them as layers until they are merged. */
function meshesInRevision(request: Pick<RunRequest, "have">): number {
  return isRevision(request) ? 8 : 0;
}

export const MESH_ROWS = [
  step({
    name: "mineable",
    detail: "full",
    when: ({ settings }) => settings.oreMineable,
    cost: 2,
    reads: ["rock"],
    writes: ["mineable", "mineableCounts"],
    settings: ["oreMineable", "waterHeight"],
    async run(engine, { rock }, { waterHeight }) {
      const { layer, counts } = await findMineable(engine, rock, waterHeight);
      return { mineable: layer, mineableCounts: counts };
    },
  }),
  step({
    name: "ore",
    detail: "full",
    when: ({ have: { revision, marks } }, earlier) =>
      !revision || revision.reseedsOre || marks?.some(({ isBuiltIn }) => !isBuiltIn) || hasIslands(earlier),
    cost: 17,
    reads: [],
    mayRead: ["mineable", "mineableCounts", "marks"],
    writes: ["caves"],
    spare: meshesInRevision,
    settings: ORE_SETTINGS,
    async run(engine, { mineable: layer, mineableCounts: counts, marks }, settings, place) {
      const caves = { cave: meshIn(engine, place, "cave"), resources: meshIn(engine, place, "resources") };
      const mineable = layer && counts && { layer, counts };
      await placeOre(engine, { ...caves, settings, mineable }, marks);
      return { caves };
    },
  }),
  step({
    name: "merging caves",
    detail: "full",
    when: (request, earlier) => isRevision(request) && lastToWrite(earlier, "caves")?.name !== "copying",
    cost: 20,
    reads: ["revision", "after", "kept", "caves"],
    mayRead: ["raised", "marks"],
    heeds: ["ore"],
    writes: ["caves"],
    spare: 8,
    settings: [],
    async run(engine, { revision, caves, marks = [], ...world }) {
      const asked = marks.filter(({ isBuiltIn }) => !isBuiltIn);
      await mergeCaves(engine, { ...world, fresh: caves, everywhere: revision.reseedsOre, marks: asked });
      engine.release(caves.cave, caves.resources);
      return { caves: world.after };
    },
  }),
  step({
    name: "biomes",
    detail: "sampled",
    when: (request, earlier) => !isRevision(request) || hasMovedGround(earlier),
    cost: ({ forestCover }) => forestCover > 0 ? 100 : 65,
    reads: ["rock", "dirt"],
    mayRead: ["rivers", "coast", "landforms", "paint", "marks", "revision"],
    heeds: [...EARTHWORK_KINDS, ...MARSH_KINDS],
    writes: ["surface", "painted", "statistics"],
    spare: meshesInRevision,
    plan: ({ settings }) => settings.climate === "none" ? 0 : 20 * MIB,
    settings: BIOME_SETTINGS,
    async run(engine, { paint, marks: all = [], landforms, revision, ...ground }, settings, place) {
      const terrain = { ...ground, spacing: place.spacing };
      const surface = { top: meshIn(engine, place, "top"), rock: meshIn(engine, place, "rock") };
      const marshes = all.filter((mark) => isLowMarsh(mark, settings));
      // In a revision, another row lays the cover marks.
      const marks = [...landforms?.cover ?? [], ...revision ? marksOf(all, ...EARTHWORK_KINDS) : all];
      return { surface, ...await growBiomes(engine, { terrain, paint, marks, settings, meshes: surface }, marshes) };
    },
  }),
  step({
    name: "ground picture",
    detail: "full",
    when: isFinal,
    cost: 40,
    reads: ["rock", "dirt", "surface"],
    mayRead: ["paintFile"],
    writes: ["surface", "painted", "paintReport", "statistics"],
    spare: 1,
    settings: PICTURED_GROUND_SETTINGS,
    async run(engine, { surface, paintFile, ...terrain }, settings) {
      return { surface, ...await layPicturedGround(engine, { terrain, meshes: surface, settings }, paintFile) };
    },
  }),
  step({
    name: "merging surface",
    detail: "full",
    when: ({ have }, earlier) => isRevision({ have }) && (have.marks !== undefined || hasMovedGround(earlier)),
    cost: 40,
    reads: ["before", "after", "kept", "rock", "dirt", "surface"],
    mayRead: ["raised", "marks"],
    writes: ["surface", "spared"],
    spare: 8,
    settings: MERGE_SETTINGS,
    async run(engine, { rock, dirt, surface, marks = [], ...world }, settings) {
      const grown = surface === world.after ? undefined : surface.top;
      const spared = await mergeSurface(engine, { ...world, terrain: { rock, dirt }, grown, marks, settings });
      if (grown) engine.release(surface.top, surface.rock);
      return { surface: world.after, spared };
    },
  }),
  step({
    name: "starts",
    detail: "full",
    when: ({ settings, have }) => !isFinal({ have }) && !have.revision && placesSpawns(settings, have.marks),
    cost: 30,
    reads: ["surface", "caves"],
    mayRead: ["marks"],
    writes: ["surface", "caves", "spawns"],
    heap: ({ place }) => overviewBytes(place.width),
    settings: START_SETTINGS,
    async run(engine, { surface, caves, marks }, settings) {
      return { surface, caves, spawns: await placeStarts(engine, { ...surface, ...caves }, marks, settings) };
    },
  }),
  TUNNELS_ROW,
  ROADS_ROW,
  ...PICTURED_CAVE_ROWS,
  step({
    name: "forage",
    detail: "full",
    when: ({ settings }) => settings.forage,
    cost: 10,
    reads: ["surface"],
    writes: ["flags"],
    settings: ["forage"],
    async run(engine, { surface: { top } }, _, place) {
      const flags = meshIn(engine, place, "flags");
      await engine.sweep(forageStage, { top, flags }, top, { share: 1 });
      return { flags };
    },
  }),
] as const;
