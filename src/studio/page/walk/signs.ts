// The signs that stand on the ground in 3D: the marker, and the world's portals and crossings.
import { nameOf, sitesOf, type Work } from "../../../design/works.ts";
import type { Point } from "../../protocol.ts";
import { type Patch, type Position, TILE_METRES } from "./patch.ts";
import { groundAt, pick } from "./quadtree.ts";

/** Each costs a walk along its line of sight in every frame. */
const MOST_SIGNS = 40;
/** A sign is hidden if the ground hides a post of this height. Far ground is coarse, so it grows with distance. */
const POST = { metres: 2, ofDistance: 0.01 };

export interface Sign {
  kind: "marker" | Work["kind"];
  text: string;
  /** In tiles. */
  at: Point;
}

export const markerSign = ({ x, y }: Point): Sign => (
  { kind: "marker", text: `${x}, ${y}`, at: { x: x + 0.5, y: y + 0.5 } }
);

export const signsOf = (work: Work): Sign[] => sitesOf(work).map((at) => ({ kind: work.kind, text: nameOf(work), at }));

const wayBetween = (a: Position, b: Position): number => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);

function isHidden(patches: readonly Patch[], eye: Position, foot: Position): boolean {
  const top = { ...foot, y: foot.y + POST.metres + POST.ofDistance * wayBetween(eye, foot) };
  const way = wayBetween(eye, top);
  const direction = { x: (top.x - eye.x) / way, y: (top.y - eye.y) / way, z: (top.z - eye.z) / way };
  const met = pick(patches, eye, direction, way);
  return met !== null && wayBetween(eye, met) < way;
}

/** Where on the screen a sign's foot is, in shares of its width and height. */
export type PlacedSign = Sign & { spot: [across: number, down: number] };

/** The marker and the nearest others, unless a hill is in the way. The nearest come last, to lie on top. */
export function signsInSight(
  signs: readonly Sign[],
  patches: readonly Patch[],
  eye: Position,
  onScreen: (point: Position) => PlacedSign["spot"] | undefined,
): PlacedSign[] {
  const placed = signs.flatMap((sign) => {
    const x = sign.at.x * TILE_METRES, z = sign.at.y * TILE_METRES;
    const foot = { x, y: Math.max(0, groundAt(patches, x, z) ?? NaN), z };
    const spot = onScreen(foot);
    return spot ? { ...sign, spot, foot, way: sign.kind === "marker" ? 0 : wayBetween(eye, foot) } : [];
  });
  const nearest = placed.sort((a, b) => b.way - a.way).slice(-MOST_SIGNS);
  return nearest.filter(({ foot }) => !isHidden(patches, eye, foot));
}
