// Doing one choice again and again. Each step's products are kept, and it is redone only if what it takes has changed.
import { createHash } from "../base/deps.ts";
import type { RunOptions } from "../compute/options.ts";
import { Run } from "../compute/run.ts";
import type { Engine } from "../compute/stage.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { whole } from "../grid/rect.ts";
import { filesIn } from "../settings/table.ts";
import { type Choice, seenBy, stepsFor } from "./choice.ts";
import { inputsOf, LAYER_BYTES, type Product, type Products, type RunRequest, type Step } from "./step.ts";

/** All that a request may bring: a design, a guide picture and a fitted heightmap. */
export interface CachedRequest extends RunRequest {
  have: Pick<Partial<Products>, "marks" | "sketchFile" | "heightFile" | "summit">;
}

/** Changes whenever one of the heightmap's files does. */
export function stampOf(heightmap: string): string {
  return filesIn("heightmap", heightmap).map((path) => [path, Deno.statSync(path).mtime?.getTime()]).join();
}

/** For each step, a digest of all that decides its products: its settings, its marks and the steps that it reads. */
function keysOf(choice: Choice, request: CachedRequest): string[] {
  const { settings, have: { sketchFile, heightFile, summit }, place } = request;
  const sources: Partial<Record<Product, unknown>> = {
    sketchFile: sketchFile && [sketchFile.path, Deno.statSync(sketchFile.path).mtime],
    heightFile: heightFile && stampOf(settings.heightmap),
    summit,
  };
  return stepsFor(choice, request).map((row) => {
    // A mark's number changes when any mark before it goes.
    const { marks } = seenBy(row, choice, request).have;
    sources.marks = marks?.map(({ title: _title, index: _index, name: _name, ...mark }) => mark);
    const values = row.settings.map((name) => String(settings[name]));
    const causes = [row.name, place.width, place.spacing, values, inputsOf(row).map((product) => sources[product])];
    const key = createHash("sha256").update(JSON.stringify(causes)).digest("hex");
    for (const product of row.writes) sources[product] = key;
    return key;
  });
}

function copyOf(engine: Engine, layer: Layer): Layer {
  const copy = engine.layer(layer.kind, layer);
  write(copy, read(layer, whole(layer)));
  return copy;
}

/** What a row reads. It gets copies of the layers that it uses up, as the kept ones must last. */
function inputsFor(engine: Engine, row: Step, have: Partial<Products>): Products {
  const entries = inputsOf(row).map((product) => {
    const isUsedUp = product in LAYER_BYTES && row.writes.includes(product);
    return [product, isUsedUp ? copyOf(engine, have[product] as Layer) : have[product]];
  });
  return Object.fromEntries(entries);
}

/** By the name of the step. */
export type KeptSteps = Map<string, { key: string; products: Partial<Products> }>;

/** It works on the calling thread, and holds the layers of every step, so it is for small places. */
export class CachedChoice<Wanted extends Product> {
  /** Two that are given the same `kept` do a step that they have in common once for both. */
  constructor(private readonly choice: Choice<Wanted>, private readonly kept: KeptSteps = new Map()) {}

  /** The same for any two requests that give the same products. */
  keyOf(request: CachedRequest): string {
    return keysOf(this.choice, request).at(-1)!;
  }

  /** Also names the steps that it had to do. A run that is stopped keeps those that it finished. */
  async perform(request: CachedRequest, options: RunOptions): Promise<Pick<Products, Wanted> & { redone: string[] }> {
    const { settings, place } = request;
    const steps = stepsFor(this.choice, request);
    const keys = keysOf(this.choice, request);
    const have: Partial<Products> = { ...request.have };
    const redone = [];
    using run = await Run.open(options, { size: place, local: true });
    for (const [i, row] of steps.entries()) {
      let kept = this.kept.get(row.name);
      if (kept?.key !== keys[i]) {
        const seen = seenBy(row, this.choice, { ...request, have }).have;
        const work = (engine: Engine): Promise<Products> =>
          row.run(engine, inputsFor(engine, row, seen), settings, place);
        kept = { key: keys[i], products: await run.step(row.name, work) };
        this.kept.set(row.name, kept);
        redone.push(row.name);
      }
      Object.assign(have, kept.products);
    }
    return { ...have as Pick<Products, Wanted>, redone };
  }
}
