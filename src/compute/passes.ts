import type { Layer } from "../grid/layer.ts";
import type { Engine, Stage } from "./stage.ts";

/** Some consecutive passes of a stage, from one layer into another. */
export interface Round {
  from: Layer<"i32">;
  to: Layer<"i32">;
  /** How many passes came before this round. */
  first: number;
  passes: number;
}

/** A round's margin is at most this part of a chunk's side: the balance between redone tiles and copied ones. */
const MARGIN_PER_SIDE = 1 / 16;

/**
 * Runs `passes` passes of a stage whose effects spread `reach` tiles a pass. Each round does several while a chunk is
 * at hand. The given layer is used up, and the one with the result is returned.
 */
export async function runPasses<Job>(
  engine: Engine,
  stage: Stage<Job & Round>,
  job: Job,
  layer: Layer<"i32">,
  { passes, reach }: { passes: number; reach: number },
): Promise<Layer<"i32">> {
  if (passes === 0) return layer;
  let from = layer;
  let to = engine.layer("i32", layer);
  for (let first = 0; first < passes;) {
    const most = Math.max(1, Math.floor(engine.chunkSide(stage) * MARGIN_PER_SIDE / reach));
    const left = passes - first;
    const count = Math.ceil(left / Math.ceil(left / most));
    await engine.sweep(stage, { ...job, from, to, first, passes: count }, layer, { share: count / passes });
    [from, to] = [to, from];
    first += count;
  }
  engine.release(to);
  return from;
}

/** The dispatches of `passes` passes that each take these entry points. */
export function repeated(entryPoints: readonly string[], passes: number): string[] {
  return Array.from({ length: passes }, () => entryPoints).flat();
}
