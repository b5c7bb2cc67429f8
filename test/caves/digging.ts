// The step that digs, alone, on worlds that are drawn for it.
import type { Mark, World } from "../../mod.ts";
import { digPassages } from "../../src/caves/passages/passages.ts";
import type { Spares } from "../../src/caves/passages/site.ts";
import { Run } from "../../src/compute/run.ts";
import type { Titled } from "../../src/design/marks.ts";
import type { Passage } from "../../src/design/works.ts";
import { resolveSettings } from "../../src/settings/resolve.ts";
import { readCaves, readSurface, writeWorld } from "../../src/wurm/world.ts";
import { assert } from "../deps.ts";
import { drawn, type Patch } from "../gameplay/playability/support.ts";
import { breaches, type Dug, isOpen, openTiles, sidesOf, travel } from "./rules.ts";

export const SIDE = 256;
const GRASS = 2;
const { settings } = resolveSettings({ mapSize: SIDE, heightSeed: 1 });

export const at = ({ x, y }: { x: number; y: number }, side = SIDE) => y * side + x;

/** Grass from 20 to 236 each way, in a deep sea. */
export function island(height: (x: number, y: number) => number, ...more: Patch[]): World {
  return drawn(SIDE, [20, 20, 216, 216, { type: GRASS, height: (x, y) => Math.round(height(x, y)) }], ...more);
}

/** How high a hill is that many tiles from its middle: too steep for a cart. */
export const hump = (tiles: number, reach = 24) => Math.max(0, 50 * (reach - Math.abs(tiles)));

/** A mark whose points are in tiles. */
export function way(points: number[][], fields = {}): Mark {
  const kind = points.length > 1 ? "tunnel" : "mine";
  return { kind, points: points.map(([x, y]) => [x / SIDE, y / SIDE]), ...fields };
}

export async function dug(world: World, marks: Mark[], spares: Spares = {}) {
  const size = { width: SIDE, height: SIDE };
  using run = await Run.open({ backend: "cpu" }, { size, local: true });
  const [top, rock, cave, resources, flags] = Array.from({ length: 5 }, () => run.storage.layer("i32", size));
  const meshes = { top, rock, cave, resources, flags };
  writeWorld(meshes, world);
  const titled = marks.map((mark, k) => ({ ...mark, title: `mark ${k + 1}` })) as Titled<"tunnel" | "mine">[];
  const passages = await run.step("tunnels", (engine) => digPassages(engine, meshes, titled, settings, spares));
  const said = (sort: string) => run.messages.filter(({ kind }) => kind === sort).map(({ text }) => text);
  const after = { ...readSurface(meshes), ...readCaves(meshes) };
  return { world: after, passages, warnings: said("warning"), notes: said("note") };
}

/** That its traffic gets from its first forecourt through all of it, and out into the open at each end. */
export function assertPassable(world: Dug, { kind, portals, course }: Passage) {
  const by = kind === "canal" ? "ship" : "cart";
  const forecourts = portals.map(({ forecourt }) => at(forecourt, world.width));
  const reach = travel(world, by, forecourts[0]);
  assert.ok(forecourts.every(reach.onSurface), `a ${by} gets to each forecourt`);
  const inside = portals.map(({ lip, outward }) => ({ x: lip.x - 2 * outward.x, y: lip.y - 2 * outward.y }));
  assert.ok([...inside, ...course.slice(1, -1)].every((point) => reach.inCave(at(point, world.width))));
  for (const forecourt of forecourts) {
    assert.ok(travel(world, by, forecourt, (tile) => world.types[tile] !== 0).tiles >= 600, "it leads to the open");
  }
}

export function plainSides(world: Dug): number[] {
  const sides = openTiles(world).flatMap((tile) => sidesOf(world, tile));
  return sides.filter((side) => !isOpen(world, side) && world.caveTypes[side] === 202);
}

export function assertSound(world: Dug, passages: readonly Passage[]) {
  assert.deepEqual(breaches(world), []);
  assert.ok(world.heights.every((height, i) => height >= world.rockHeights[i]));
  const exits = passages.reduce((sum, { lanes, portals }) => sum + lanes * portals.length, 0);
  assert.equal(world.caveTypes.filter((type) => type === 201).length, exits);
  for (const passage of passages) assertPassable(world, passage);
}
