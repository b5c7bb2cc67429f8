import type { Kind } from "../grid/arena.ts";
import type { Layer } from "../grid/layer.ts";
import type { Engine, Stage } from "./stage.ts";

/** Some consecutive passes of a stage, from one layer into another. */
export interface Round<From extends Kind = "i32"> {
  from: Layer<From | "i32">;
  to: Layer<"i32">;
  /** How many passes came before this round. */
  first: number;
  passes: number;
}

/**
 * Runs `passes` passes of a stage whose effects spread `reach` tiles a pass. Each round does several while a chunk is
 * at hand, and there is always one. It gives a new layer, and the results of the last round's chunks. The given layer
 * is used up, unless it is of another kind.
 */
export async function runPasses<Job, Result, From extends Kind>(
  engine: Engine,
  stage: Stage<Job & Round<From>, Result>,
  job: Job,
  layer: Layer<From | "i32">,
  { passes, reach }: { passes: number; reach: number },
): Promise<{ layer: Layer<"i32">; results: Result[] }> {
  for (let from = layer, first = 0;;) {
    const most = Math.max(1, Math.floor(engine.widestMargin(stage) / reach));
    const left = passes - first;
    const count = left && Math.ceil(left / Math.ceil(left / most));
    const to = engine.layer("i32", layer);
    const share = passes === 0 ? 1 : count / passes;
    const results = await engine.sweep(stage, { ...job, from, to, first, passes: count }, layer, { share });
    if (from.kind === "i32") engine.release(from);
    first += count;
    if (first === passes) return { layer: to, results };
    from = to;
  }
}

/** The dispatches of `passes` passes that each take these entry points. */
export function repeated(entryPoints: readonly string[], passes: number): string[] {
  return Array.from({ length: passes }, () => entryPoints).flat();
}
