// Spits: bars of sand that grow from one side of a sheltered bay, most of the way across its mouth.
import { smoothstep } from "../../base/numbers.ts";
import { Random } from "../../grid/random.ts";
import type { Point } from "../../grid/rect.ts";
import { type Capsule, capsuleOf, type Disc } from "../capsules.ts";
import { findBays, type Mouth } from "./bays.ts";
import type { Character } from "./character.ts";
import { FLANK } from "./profile.ts";
import type { Seaboard } from "./sea.ts";

const STEP = 4;

/** Discs of dry sand from `start` along `heading`. At each share of the way, `shapeAt` gives the tangent of its turn to the right. */
function ridgeFrom(
  start: Point,
  heading: Point,
  length: number,
  shapeAt: (along: number) => { turn: number; radius: number },
): Disc[] {
  const count = Math.ceil(length / STEP);
  let { x, y } = start;
  return Array.from({ length: count + 1 }, (_, k) => {
    const { turn, radius } = shapeAt(k / count);
    const disc = { x, y, radius };
    const norm = Math.sqrt(1 + turn * turn);
    heading = { x: (heading.x - turn * heading.y) / norm, y: (heading.y + turn * heading.x) / norm };
    x += STEP * heading.x;
    y += STEP * heading.y;
    return disc;
  });
}

/** Its spine, and the hooks that were its tip while it grew. */
function spitAcross({ root, heading: across, width, side }: Mouth, slack: number, random: Random): Disc[][] {
  const noise = random.noise();
  const girth = random.between(0.8, 1.3) * (2.4 + 0.16 * Math.sqrt(width));
  const hook = random.between(0.1, 0.42);
  // It leaves a channel of some width, and starts on the land wherever the shore turns out to be.
  const length = Math.min(random.between(0.6, 0.85) * width, width - 22) + slack;
  const start = { x: root.x - slack * across.x, y: root.y - slack * across.y };
  const spine = ridgeFrom(start, across, length, (along) => ({
    turn: side * hook * smoothstep(length - 22, length - 4, along * length) + 0.05 * noise(3 * along, 0),
    radius: girth * (1 + 0.45 * smoothstep(0.35, 0, along) + 0.35 * noise(5 * along, 7)) *
      (1 - 0.4 * smoothstep(0.9, 1, along)),
  }));
  const recurves = Array.from({ length: random.whole(0, Math.min(3, width / 35)) }, () => {
    const from = spine[Math.floor(random.between(0.45, 0.85) * spine.length)];
    return ridgeFrom(from, across, random.between(12, 22), (along) => ({
      turn: side * 0.5,
      radius: from.radius * (0.85 - 0.5 * along),
    }));
  });
  return [spine, ...recurves];
}

export function placeSpits(seaboard: Seaboard, character: Character, key: number): Capsule[] {
  const random = new Random(key);
  const ridges = findBays(seaboard, character).flatMap((mouth) => spitAcross(mouth, seaboard.tiles, random));
  return ridges.flatMap((discs) =>
    discs.slice(1).map((to, k) => capsuleOf(discs[k], to, FLANK, seaboard.cells.spacing))
  );
}
