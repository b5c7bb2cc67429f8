// The last rows of the table: figures and pictures of what was made.
import { allEnded } from "../../compute/sweep.ts";
import { BARE_SETTINGS, bareStage } from "../../cover/save_rules.ts";
import { LAYOUT_KINDS, MARK_KINDS } from "../../design/marks.ts";
import { overviewBytes } from "../../gameplay/playability/overview.ts";
import { REMEDY_SETTINGS } from "../../gameplay/playability/remedies.ts";
import { assessPlayability } from "../../gameplay/playability/report.ts";
import { meshField } from "../../heights/field.ts";
import { measureHeights } from "../../heights/statistics.ts";
import { reliefPicture } from "../../pictures/relief.ts";
import { writeWorldPictures } from "../../pictures/table.ts";
import { writePng } from "../../png/writer.ts";
import { reportChanges } from "../../revise/changes.ts";
import { RULE_SETTINGS } from "../../settings/generators.ts";
import { isRevision, lastToWrite, meshIn, step } from "../step.ts";

export const REPORT_ROWS = [
  step({
    name: "changes",
    detail: "full",
    when: isRevision,
    cost: 25,
    reads: ["revision", "before", "after", "kept", "surface", "caves"],
    mayRead: ["raised", "marks"],
    heeds: MARK_KINDS,
    writes: ["changes"],
    settings: [],
    run: async (engine, { revision, before, after, kept, raised, marks = [] }) => ({
      changes: await reportChanges(engine, { before, after, kept, raised, marks }, revision.folder.path),
    }),
  }),
  step({
    name: "playability",
    detail: "full",
    when: ({ settings }, earlier) => settings.spawnPoints || lastToWrite(earlier, "spawns") !== undefined,
    cost: 30,
    reads: ["surface", "caves"],
    mayRead: ["spawns", "marks", "heightFile", "ownShape", "rockFile", "sketchFile", "caveFile"],
    heeds: [...LAYOUT_KINDS, "ore"],
    writes: ["playability"],
    heap: ({ place }) => overviewBytes(place.width),
    settings: ["spawnPoints", ...RULE_SETTINGS, ...REMEDY_SETTINGS],
    async run(engine, { surface, caves, spawns, marks = [], ...given }, settings) {
      const making = given.rockFile ? undefined : {
        settings,
        marks,
        hasOwnShape: Boolean(given.heightFile ?? given.ownShape),
        hasSketch: Boolean(given.sketchFile),
        hasOwnCaves: Boolean(given.caveFile),
      };
      const circumstances = { placed: spawns, origin: settings, making };
      return { playability: await assessPlayability(engine, { ...surface, ...caves }, circumstances) };
    },
  }),
  step({
    name: "statistics",
    detail: "full",
    // The biomes come with their statistics, which hold unless the ground has been dug since.
    when: (_, earlier) => !lastToWrite(earlier, "surface")?.writes.includes("statistics"),
    cost: 5,
    reads: ["surface"],
    writes: ["statistics"],
    settings: [],
    run: async (engine, { surface }) => ({
      statistics: await measureHeights(engine, meshField(surface.top), { share: 1 }),
    }),
  }),
  step({
    name: "pictures",
    detail: "full",
    cost: 55,
    reads: ["surface", "caves", "statistics"],
    writes: ["pictures"],
    settings: ["contourInterval"],
    async run(engine, { surface, caves, statistics }, { contourInterval: interval }, { pictures = {}, flush }) {
      const subject = { ...surface, ...caves, interval, highest: statistics.highest.height };
      await allEnded(writeWorldPictures(engine, subject, pictures), flush?.() ?? Promise.resolve());
      return { pictures };
    },
  }),
  step({
    name: "bare surface",
    detail: "rough",
    cost: 20,
    reads: ["rock", "dirt"],
    writes: ["bareTop"],
    settings: BARE_SETTINGS,
    async run(engine, terrain, settings, place) {
      const top = meshIn(engine, place, "top");
      await engine.sweep(bareStage, { ...terrain, settings, top }, place, { share: 1 });
      return { bareTop: top };
    },
  }),
  step({
    name: "preview.png",
    detail: "rough",
    cost: 100,
    reads: ["bareTop"],
    writes: ["bareStatistics"],
    settings: [],
    async run(engine, { bareTop: top }, _, { width, height, pictures }) {
      const figures = await measureHeights(engine, meshField(top));
      const file = { path: pictures!.preview!, width, height, share: 1 };
      await writePng(engine, reliefPicture, { top, highest: figures.highest.height }, file);
      return { bareStatistics: figures };
    },
  }),
] as const;
