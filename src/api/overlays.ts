// What the studio shows of a world that is being revised. Nothing here writes to a world.
import { join } from "../base/deps.ts";
import { temporaryFolder } from "../base/temporary.ts";
import type { RunOptions } from "../compute/options.ts";
import { Run } from "../compute/run.ts";
import { openOld } from "../revise/copy.ts";
import { findKept, KEPT } from "../revise/kept.ts";
import { readOccupied } from "../revise/occupied.ts";
import { learnOrigin } from "../revise/origin.ts";
import { DIFFERS, type Overlay, overlayOf, type Shade } from "../revise/overlay.ts";
import type { Settings } from "../settings/table.ts";
import { readBuilt } from "../wurm/zones.ts";

export type { Overlay };

/** Both lists may be on a map at once, so they share no colour. The key is in their order. */
const SPARED_SHADES: Shade[] = [
  { name: "deeds", value: KEPT.deeds, colour: 0xffe600 },
  { name: "buildings", value: KEPT.buildings, colour: 0xe00020 },
  { name: "tunnels", value: KEPT.tunnels, colour: 0x23272b },
  { name: "paving", value: KEPT.paving, colour: 0xffffff },
  { name: "spawns", value: KEPT.spawns, colour: 0x3bf0ff },
  { name: "players", value: KEPT.players, colour: 0xd0bfff },
  { name: "items", value: KEPT.items, colour: 0xffc9c9 },
];

const CHANGE_SHADES: Shade[] = [
  { name: "higher", value: DIFFERS.higher, colour: 0xff7a1a },
  { name: "lower", value: DIFFERS.lower, colour: 0x3b5bff },
  { name: "ground", value: DIFFERS.ground, colour: 0x94ff66 },
  { name: "ore", value: DIFFERS.ore, colour: 0xae3ec9 },
  { name: "tunnels", value: DIFFERS.tunnels, colour: 0xff4fa3 },
];

/** What a revision of a world would spare, and the settings that it would start from. */
export async function survey(
  world: string,
  options: RunOptions & { scratch?: string },
): Promise<{ spared: Overlay; settings: Partial<Settings> }> {
  const old = openOld(world);
  using spare = options.scratch === undefined ? undefined : temporaryFolder(options.scratch);
  using run = await Run.open(options, { size: old.top, local: true, scratch: spare && join(spare.path, "layers") });
  return await run.step("reading", async (engine) => {
    const built = await readBuilt(world, old.top.width, spare?.path);
    const occupied = await readOccupied(engine, world, old.top, spare?.path);
    const kept = await findKept(engine, { world, old, built, occupied }, old);
    const spared = await overlayOf(engine, { kept }, SPARED_SHADES);
    return { spared, settings: (await learnOrigin(engine, world, old)).settings };
  });
}

/** Where two worlds of one size differ. */
export async function changesOverlay(before: string, after: string, options: RunOptions): Promise<Overlay> {
  const worlds = { before: openOld(before), after: openOld(after) };
  using run = await Run.open(options, { size: worlds.after.top, local: true });
  return await run.step("comparing", (engine) => overlayOf(engine, worlds, CHANGE_SHADES));
}
