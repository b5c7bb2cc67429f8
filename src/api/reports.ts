// The parts of the reports that `inspect` and `render` give.
export type { PaintReport } from "../cover/paint/file.ts";
export { RESOURCES } from "../gameplay/playability/materials.ts";
export type { Advice, CartReach, LandMass, Playability, SpawnPoint } from "../gameplay/playability/types.ts";
export type { Finding } from "../wurm/checks.ts";
