// Choosing rows of the table, and all that follows from a choice before any work is done.
import type { Costs } from "../compute/progress.ts";
import type { RunSetup } from "../compute/run.ts";
import type { Mark } from "../design/marks.ts";
import { tilesIn } from "../grid/rect.ts";
import type { SettingName, Settings } from "../settings/table.ts";
import { joinRockSteps } from "./rock_steps.ts";
import { costOf, LAYER_BYTES, type Product, type RunRequest, type Step } from "./step.ts";
import { STEPS } from "./table.ts";

/** A kind of run. */
export interface Choice<Wanted extends Product = Product> {
  /** What the caller keeps. A row is taken if it leads to one of these. */
  wants: readonly Wanted[];
  /** Takes only the rows that are marked rough. */
  rough?: boolean;
  /** Takes only the rows from the first of these names to the second. */
  between?: readonly [first: string, last: string];
  /** Rows that it never takes. */
  without?: readonly string[];
  /** A row that it takes straight after another, and not in its own place. */
  moves?: { row: string; after: string };
}

/** Rows that work from one tile to the next, or from pictures of the map's full size, and so cannot be sampled. */
const TOO_FINE = [
  "paint",
  "rock erosion",
  "land slide",
  "dirt erosion",
  "final heights",
  "pictured ground",
  "starts",
  "roads",
];

export const CHOICES = {
  render: {
    wants: ["shapePicture", "pictures", "statistics", "flags", "spawns", "playability", "paintReport", "painted"],
  },
  generate: { wants: ["surface", "caves", "flags"] },
  preview: {
    wants: ["shapePicture", "bareTop", "bareStatistics"],
    rough: true,
    // Programs have seen a preview's steps in this order.
    moves: { row: "heightmap.png", after: "shape" },
  },
  /** The studio's first answer to a stroke. Water erosion leaves the coast where it is. */
  coast: { wants: ["bareTop"], rough: true, without: ["water erosion"] },
  sketch: { wants: ["surface"], without: TOO_FINE },
  thumbnail: { wants: ["surface"], without: [...TOO_FINE, "valleys", "rivers"] },
  /** What a paint template shows. */
  terrain: { wants: ["rock", "dirt"] },
  /** Of a world that is already made. */
  pictures: { wants: ["pictures", "statistics"], between: ["statistics", "pictures"] },
} as const satisfies Record<string, Choice>;

function candidates({ rough, between, without = [], moves }: Choice): readonly Step[] {
  const indexOf = (name: string): number => STEPS.findIndex((row) => row.name === name);
  const placeOf = ({ name }: Step): number => name === moves?.row ? indexOf(moves.after) + 0.5 : indexOf(name);
  const [first, last] = between?.map(indexOf) ?? [0, STEPS.length];
  // Paint is an input to any of them.
  const isWithin = (row: Step, i: number): boolean => (i >= first && i <= last) || row.name === "paint";
  const isAllowed = (row: Step): boolean => (row.rough || !rough) && !without.includes(row.name);
  return STEPS.filter((row, i) => isWithin(row, i) && isAllowed(row)).sort((a, b) => placeOf(a) - placeOf(b));
}

export function inputsOf({ reads, mayRead = [] }: Step): readonly Product[] {
  return [...reads, ...mayRead];
}

/** Whether any of the rows that `chooseSteps` gives may read a product. */
export function takes(choice: Choice, product: Product, request?: RunRequest): boolean {
  return chooseSteps(choice, request).some((row) => inputsOf(row).includes(product));
}

/** With no `request`, it gives every row that any request could take. */
export function chooseSteps(choice: Choice, request?: RunRequest): Step[] {
  const needed = new Set(choice.wants);
  return candidates(choice).toReversed().filter((row) => {
    const leads = row.writes.some((product) => needed.has(product));
    if (!leads || (request && row.when?.(request) === false)) return false;
    // A row that may be off leaves the need to those before it.
    if (request || !row.when) { for (const product of row.writes) needed.delete(product); }
    for (const product of inputsOf(row)) needed.add(product);
    return true;
  }).reverse();
}

/** The settings that can change what a choice makes. */
export function settingsOf(choice: Choice): SettingName[] {
  return [...new Set(chooseSteps(choice).flatMap(({ settings }) => settings))];
}

/** The marks that can change what a choice makes. */
export function marksTakenBy(choice: Choice, marks: readonly Mark[]): Mark[] {
  const rows = chooseSteps(choice).filter((row) => inputsOf(row).includes("marks"));
  return marks.filter(({ kind }) => rows.some((row) => row.marks?.includes(kind) ?? true));
}

/** The steps as they are performed. */
export function stepsFor(choice: Choice, request: RunRequest): Step[] {
  return joinRockSteps(chooseSteps(choice, request));
}

/** What a run must know of a choice before it opens. */
export function setupFor(choice: Choice, request: RunRequest): RunSetup<string> {
  const steps = stepsFor(choice, request);
  const tiles = tilesIn(request.place);
  const nanoseconds = steps.reduce((sum, row) => sum + (row.shaders ? costOf(row, request.settings) : 0), 0);
  return {
    size: request.place,
    plan: Math.max(0, ...steps.map((row) => row.plan?.(request) ?? 0)),
    ...steps.some(({ shaders }) => shaders) && { shaders: { tiles, seconds: 1e-9 * nanoseconds * tiles } },
  };
}

export function costsOf(steps: readonly Step[], settings: Settings): Costs<string> {
  return Object.fromEntries(steps.map((row) => [row.name, costOf(row, settings)]));
}

/** The most bytes of layers that are held at once. */
export function layerBytes(choice: Choice, request: RunRequest): number {
  const steps = stepsFor(choice, request);
  const held = steps.map(({ spare = 0 }, now) => {
    const isHeld = (product: Product): boolean =>
      steps.some(({ writes }, i) => i <= now && writes.includes(product)) &&
      (choice.wants.includes(product) || steps[now].writes.includes(product) ||
        steps.some((row, i) => i >= now && inputsOf(row).includes(product)));
    const layers = Object.entries(LAYER_BYTES).filter(([product]) => isHeld(product as Product));
    return layers.reduce((sum, [, bytes]) => sum + bytes, typeof spare === "number" ? spare : spare(request));
  });
  return Math.max(0, ...held) * tilesIn(request.place);
}
