// Moving the rock by a plan that has been enlarged to its tiles. Each is in place.
import { ROCK_UNIT } from "../src/heights/units.ts";
import { clamp, floatAt, greater, heightAbove, lesser, setWhole, smoothstep, wholeAt } from "./cells";

/** On the coast, land this high above the water may double its height. */
const SHORE_RISE = 20.0;

/** The rock goes `strength` of the way to its `worn` height, as far as it is `inland`. The coast stays where it is. */
export function wearRock(rock: usize, worn: usize, inland: usize, count: i32, water: f64, strength: f64): void {
  for (let i = 0; i < count; i++) {
    const way = floatAt(inland, i);
    if (way <= 0) continue;
    const given = heightAbove(rock, i, water), planned = floatAt(worn, i);
    // Beside the sea, land may sink almost to the water, but it rises only by degrees.
    const coastal = given <= 0 ? given : clamp(planned, given / (1 + given), given * (1 + given / SHORE_RISE));
    const wanted = coastal + smoothstep(0.8, 1, way) * (greater(0.5, planned) - coastal);
    setWhole(
      rock,
      i,
      wholeAt(rock, i) + floor(strength * smoothstep(0, 0.3, way) * ROCK_UNIT * (wanted - given) + 0.5),
    );
  }
}

/** The land keeps a share of its height above the `shore`. */
export function lowerLand(rock: usize, kept: usize, count: i32, shore: i32): void {
  for (let i = 0; i < count; i++) {
    const height = wholeAt(rock, i) - shore;
    if (height > 0) setWhole(rock, i, shore + floor(height * lesser(1, floatAt(kept, i)) + 0.5));
  }
}

/** A headland's lift comes in over this height, so that the shore stays where it is. */
const FOOT = 70.0;

export function liftLand(rock: usize, lifts: usize, count: i32, shore: i32): void {
  for (let i = 0; i < count; i++) {
    const lift = floatAt(lifts, i);
    if (wholeAt(rock, i) <= shore || lift <= 0) continue;
    setWhole(rock, i, wholeAt(rock, i) + floor(ROCK_UNIT * lift * smoothstep(0, FOOT, heightAbove(rock, i, shore))));
  }
}
