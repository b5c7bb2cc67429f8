// Doing a choice of steps.
import { InputError } from "../base/errors.ts";
import type { RunOptions } from "../compute/options.ts";
import { Run, type RunSetup } from "../compute/run.ts";
import type { Engine } from "../compute/stage.ts";
import type { Storage } from "../compute/storage.ts";
import { latestMemo } from "../grid/memo.ts";
import type { Size } from "../grid/rect.ts";
import type { Resolved } from "../settings/resolve.ts";
import { type Choice, seenBy, stepsFor, takes } from "./choice.ts";
import { checkGuidable, openDesign } from "./designs.ts";
import { leftOutWarnings } from "./left_out.ts";
import { suitToGround } from "./measured.ts";
import { costsOf, setupFor } from "./setup.ts";
import { inputsOf, LAYER_BYTES, type Place, type Product, type Products, type RunRequest, type Step } from "./step.ts";

/** Whether `later` must wait for `earlier`: one of them writes what the other touches. */
function follows(later: Step, earlier: Step): boolean {
  const touches = (row: Step, other: Step): boolean =>
    other.writes.some((product) => row.writes.includes(product) || inputsOf(row).includes(product));
  return touches(later, earlier) || touches(earlier, later);
}

/**
 * Runs the steps, and gives what is wanted of their products. One that is wanted is missing if its step was off.
 *
 * On the CPU the steps take turns, which keeps each one's time its own, and costs about 1%. A GPU leaves the workers idle,
 * so there a step starts as soon as those that it follows have ended.
 */
export async function perform<Wanted extends Product>(
  run: Run,
  choice: Choice<Wanted>,
  request: RunRequest,
): Promise<Pick<Products, Wanted>> {
  const steps = stepsFor(choice, request);
  const have = { ...request.have };
  const waiting = new Set(steps);
  run.expect(costsOf(steps, request.settings));
  for (const { text, marks } of choice.isWhole ? leftOutWarnings(choice, request) : []) {
    run.tell("warning", text, marks);
  }

  async function take(row: Step): Promise<void> {
    const seen = seenBy(row, choice, { ...request, have }).have;
    const inputs = Object.fromEntries(inputsOf(row).map((product) => [product, seen[product]])) as unknown as Products;
    const work = (engine: Engine): Promise<Products> => row.run(engine, inputs, request.settings, request.place);
    Object.assign(have, await run.step(row.name, work));
    waiting.delete(row);
    if (!waiting.values().some(({ shaders }) => shaders)) run.releaseGpu();
    for (const product of Object.keys(LAYER_BYTES) as (keyof typeof LAYER_BYTES)[]) {
      const isNeeded = (choice.wants as readonly Product[]).includes(product) ||
        waiting.values().some((later) => inputsOf(later).includes(product));
      if (isNeeded || !have[product]) continue;
      run.storage.release(have[product]);
      delete have[product];
    }
  }

  const ends: Promise<void>[] = [];
  for (const row of steps) {
    const before = ends.filter((_, i) => !run.adapter || follows(row, steps[i]));
    ends.push(Promise.all(before).then(() => take(row)));
  }
  await run.allEnded(ends);
  return have as Products;
}

/** Does a choice in a run of its own, with every layer in memory. `prepare` makes the layers that it starts from. */
export async function performInMemory<Wanted extends Product>(
  choice: Choice<Wanted>,
  resolved: Pick<Resolved, "settings" | "given" | "warnings" | "ownDesign">,
  { place, local, ...options }: RunOptions & Pick<RunSetup<string>, "local"> & { place: Place },
  prepare: (storage: Storage) => Partial<Products> = () => ({}),
): Promise<Pick<Products, Wanted>> {
  const { settings, warnings } = resolved;
  const { have } = await openDesign(resolved);
  if (have.marks && place.width !== place.height && takes(choice, "marks")) {
    throw new InputError(`a design needs a square map, got ${place.width} × ${place.height}`);
  }
  using run = await Run.open(options, local ? { size: place, local } : setupFor(choice, { settings, have, place }));
  for (const warning of warnings) run.tell("warning", warning);
  const request = { settings, have: { ...have, ...prepare(run.storage) }, place };
  if (!request.have.rock) checkGuidable(request);
  return await perform(run, choice, await suitToGround(run, request, resolved.given));
}

/** A whole map at full resolution, in memory. */
export function fullPlace({ width, height }: Size): Place {
  return { width, height, spacing: 1, memo: latestMemo() };
}
