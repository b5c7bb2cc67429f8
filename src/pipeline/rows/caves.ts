// The rows that dig. meshes.ts puts them in their places.
import { ORE_SETTINGS } from "../../caves/ore.ts";
import { Draft, draftBytes } from "../../caves/passages/draft.ts";
import { digPassages, PASSAGE_SETTINGS, passageBytes } from "../../caves/passages/passages.ts";
import { Claim } from "../../caves/passages/site.ts";
import { layPicturedCaves } from "../../caves/pictured/picture.ts";
import { digTunnels } from "../../caves/pictured/tunnels.ts";
import { outerRadius } from "../../gameplay/starts/clearing.ts";
import { SMALL_CLEARING } from "../../gameplay/starts/starts.ts";
import { KEPT } from "../../revise/kept.ts";
import { hasMend } from "../../settings/generators.ts";
import { isFinal, step } from "../step.ts";

/** A revision's passages may pass under roads and fields, and join caves. They go round all else that is kept. */
const CLAIMS: Record<number, number> = {
  [KEPT.none]: Claim.none,
  [KEPT.paving]: Claim.surface,
  [KEPT.tunnels]: Claim.cave,
};

export const TUNNELS_ROW = step({
  name: "tunnels",
  detail: "full",
  when: (request) => !isFinal(request),
  cost: 20,
  reads: ["surface", "caves", "marks"],
  mayRead: ["spawns", "kept", "revision"],
  writes: ["surface", "caves", "passages"],
  plan: ({ have, place }) => passageBytes(have.marks ?? [], place.width),
  settings: [...PASSAGE_SETTINGS, "starterArea"],
  async run(engine, { surface, caves, marks, spawns, kept, revision }, settings) {
    const starts = spawns ?? revision?.occupied.spawns ?? [];
    const radius = Math.max(settings.starterArea, SMALL_CLEARING);
    const clearings = starts.map(({ x, y }) => ({ x, y, radius: outerRadius({ x, y, radius }) }));
    const keptAt = kept && new Draft(kept);
    const claimAt = keptAt && ((tile: number): number => CLAIMS[keptAt.get(tile)] ?? Claim.all);
    const passages = await digPassages(engine, { ...surface, ...caves }, marks, settings, { clearings, claimAt });
    return { surface, caves, passages };
  },
});

export const PICTURED_CAVE_ROWS = [
  // After the starts and the roads, which move the rock that its floors follow.
  step({
    name: "cave picture",
    detail: "full",
    when: ({ have }) => have.caveFile !== undefined,
    cost: 40,
    reads: ["caveFile", "surface", "caves"],
    mayRead: ["passages"],
    writes: ["caves"],
    spare: 1,
    settings: ORE_SETTINGS,
    async run(engine, { caveFile, surface, caves, passages = [] }, settings) {
      await layPicturedCaves(engine, caveFile, { ...surface, ...caves }, settings, passages.length > 0);
      return { caves };
    },
  }),
  step({
    name: "pictured tunnels",
    detail: "full",
    // An exact ground picture may have holes.
    when: ({ settings, have }) =>
      hasMend(settings, "legal caves") && Boolean(have.caveFile || isFinal({ have }) && have.paintFile),
    cost: 10,
    reads: ["surface", "caves"],
    mayRead: ["passages", "rockFile"],
    writes: ["surface", "caves"],
    spare: 1,
    plan: ({ place }) => 4 * draftBytes(place.width),
    settings: ["generator", ...PASSAGE_SETTINGS],
    async run(engine, { surface, caves, passages = [], rockFile }, settings) {
      await digTunnels(
        engine,
        { ...surface, ...caves },
        { passages, hasFinalHeights: rockFile !== undefined },
        settings,
      );
      return { surface, caves };
    },
  }),
] as const;
