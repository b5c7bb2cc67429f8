// What follows from a choice before any work is done: its cost in time and in memory.
import { MIB } from "../base/text.ts";
import type { DesignBytes } from "../compute/budget.ts";
import type { Costs } from "../compute/progress.ts";
import type { RunSetup } from "../compute/run.ts";
import { marksOf, type Titled } from "../design/marks.ts";
import { markBytes } from "../design/memory.ts";
import { longestRoadBytes } from "../gameplay/roads/routes.ts";
import { tilesIn } from "../grid/rect.ts";
import type { Settings } from "../settings/table.ts";
import { markedRiverBytes } from "../terrain/rivers/marked.ts";
import { type Choice, marksTakenBy, seenBy, stepsFor } from "./choice.ts";
import { costOf, inputsOf, LAYER_BYTES, type Product, type RunRequest, type Shading, type Step } from "./step.ts";

/** Of the step that puts a run's files in place, which is not in the table, in the table's unit. */
export const SAVING_COST = 20;

/** A smaller design fits in the room that the budget leaves to spare. */
const LEAST_COUNTED_DESIGN = 8 * MIB;
/** A design's file is kept for the world's copy, and its text waits to be collected. */
const BYTES_PER_FILE_BYTE = 4;

function designBytes(choice: Choice, request: RunRequest, fileBytes: number): DesignBytes | undefined {
  const { have: { marks = [] }, place } = request;
  const cutsRivers = stepsFor(choice, request).some(({ writes }) => writes.includes("rivers"));
  const rivers = cutsRivers ? markedRiverBytes(marksOf(marks, "river"), place.width) : 0;
  const taken = marksTakenBy(choice, marks) as Titled[];
  const road = longestRoadBytes(marksOf(taken, "road"), place.width);
  const own = BYTES_PER_FILE_BYTE * fileBytes + markBytes(marks) + rivers + road;
  return own < LEAST_COUNTED_DESIGN ? undefined : { own, worker: markBytes(taken) + rivers };
}

/** What a run must know of a choice before it opens. */
export function setupFor(choice: Choice, request: RunRequest, designFileBytes = 0): RunSetup<string> {
  const steps = stepsFor(choice, request);
  const tiles = tilesIn(request.place);
  const shadings = steps.flatMap((row) => row.shaders?.(request.settings) ?? []);
  const total = (name: keyof Shading): number => tiles * shadings.reduce((sum, shading) => sum + shading[name], 0);
  const most = (kind: "plan" | "heap"): number =>
    Math.max(0, ...steps.map((row) => row[kind]?.(seenBy(row, choice, request)) ?? 0));
  return {
    size: request.place,
    plan: most("plan"),
    heap: most("heap"),
    design: designBytes(choice, request, designFileBytes),
    ...shadings.length > 0 && { shaders: { tiles: total("trips"), seconds: 1e-9 * total("saves") } },
  };
}

export function costsOf(steps: readonly Step[], settings: Settings): Costs<string> {
  return Object.fromEntries(steps.map((row) => [row.name, costOf(row, settings)]));
}

/** For each step, by name, the bytes a tile of the layers that are held while it runs. */
export function layerBytesByStep(choice: Choice, request: RunRequest): Map<string, number> {
  const steps = stepsFor(choice, request);
  return new Map(steps.map((row, now) => {
    const isHeld = (product: Product): boolean =>
      steps.some(({ writes }, i) => i <= now && writes.includes(product)) &&
      (choice.wants.includes(product) || row.writes.includes(product) ||
        steps.some((later, i) => i >= now && inputsOf(later).includes(product)));
    const layers = Object.entries(LAYER_BYTES).filter(([product]) => isHeld(product as Product));
    const spare = typeof row.spare === "function" ? row.spare(seenBy(row, choice, request)) : row.spare ?? 0;
    return [row.name, layers.reduce((sum, [, bytes]) => sum + bytes, spare)];
  }));
}

/** The most bytes of layers that are held at once. */
export function layerBytes(choice: Choice, request: RunRequest): number {
  return Math.max(0, ...layerBytesByStep(choice, request).values()) * tilesIn(request.place);
}
