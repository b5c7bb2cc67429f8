// Choosing rows of the table, and the marks that each is to apply.
import { KINDS } from "../design/kinds.ts";
import type { Mark, MarkKind, MarkStep } from "../design/marks.ts";
import type { SettingName } from "../settings/table.ts";
import { joinRockSteps } from "./rock_steps.ts";
import { inputsOf, type Product, type RunRequest, type Step } from "./step.ts";
import { type MarkStepName, type StepName, STEPS } from "./table.ts";

type Filter = (row: Step<StepName>) => boolean;

/** A kind of run. */
export interface Choice<Wanted extends Product = Product> {
  /** What the caller keeps. A row is taken if it leads to one of these. */
  wants: readonly Wanted[];
  /** The rows that it may take. Default: all. */
  allows?: Filter;
  /** Rows that apply another row's marks in its place. */
  reassigns?: Partial<Record<MarkStep, MarkStepName>>;
  /** Whether it makes a whole world, and so warns of each mark that it leaves out. */
  isWhole?: true;
}

export function only(...names: StepName[]): Filter {
  return ({ name }) => names.includes(name);
}

export function allBut(...names: StepName[]): Filter {
  return ({ name }) => !names.includes(name);
}

export const CHOICES = {
  render: {
    wants: [
      "shapePicture",
      "pictures",
      "statistics",
      "flags",
      "spawns",
      "passages",
      "crossings",
      "playability",
      "paintReport",
      "painted",
      "coastAdvice",
    ],
    isWhole: true,
  },
  generate: { wants: ["surface", "caves", "flags"], isWhole: true },
  /** Its valleys and biomes are those of its islands alone, and these marks are for old ground too. */
  revise: {
    wants: ["changes", "spared", "passages", "crossings", "pictures", "statistics"],
    reassigns: { valleys: "drawn rivers", biomes: "merging surface" },
    isWhole: true,
  },
  preview: {
    wants: ["shapePicture", "bareTop", "bareStatistics", "coastAdvice"],
    allows: ({ detail }) => detail === "rough",
  },
  /** The studio's first answer to a stroke. The rows that it leaves out hardly move the coast. */
  coast: {
    wants: ["bareTop"],
    allows: (row) => row.detail === "rough" && allBut("coasts", "water erosion", "shores")(row),
  },
  /** Its first answer where the coast stays and the rivers move. The shores must wait for the rivers, and take long. */
  waterways: { wants: ["bareTop"], allows: ({ detail, name }) => detail !== "full" && name !== "shores" },
  sketch: { wants: ["surface"], allows: ({ detail }) => detail !== "full" },
  thumbnail: { wants: ["surface"], allows: ({ detail, name }) => detail === "rough" || name === "biomes" },
  /** What a paint template shows. */
  terrain: { wants: ["rock", "dirt"] },
  /** Of a world that is already made. */
  pictures: { wants: ["pictures", "statistics"], allows: only("statistics", "pictures") },
} as const satisfies Record<string, Choice>;

/** A type error here means that a kind's descriptor names a step which is not in the table, or does not read marks. */
export function stepThatApplies(kind: MarkKind, { reassigns }: Choice): MarkStepName | null {
  const { step } = KINDS[kind];
  return step && (reassigns?.[step] ?? step);
}

function gets(row: Step, kind: MarkKind, choice: Choice): boolean {
  return stepThatApplies(kind, choice) === row.name || (row.heeds?.includes(kind) ?? false);
}

/** The request as a row sees it: with its own marks alone, or with none. */
export function seenBy(row: Step, choice: Choice, request: RunRequest): RunRequest {
  const marks = request.have.marks?.filter(({ kind }) => gets(row, kind, choice));
  return { ...request, have: { ...request.have, marks: marks?.length ? marks : undefined } };
}

function rowsOn(choice: Choice, request?: RunRequest): Step[] {
  const rows: Step[] = [];
  for (const row of STEPS.filter(choice.allows ?? allBut())) {
    const seen = request && seenBy(row, choice, request);
    const isOff = seen && ((row.reads.includes("marks") && !seen.have.marks) || row.when?.(seen, rows) === false);
    if (!isOff) rows.push(row);
  }
  return rows;
}

/** With no `request`, it gives every row that any request could take. */
export function chooseSteps(choice: Choice, request?: RunRequest): Step[] {
  const needed = new Set(choice.wants);
  return rowsOn(choice, request).reverse().filter((row) => {
    if (!row.writes.some((product) => needed.has(product))) return false;
    // A row that may be off leaves the need to those before it.
    const isCertain = request || !(row.when || row.reads.includes("marks"));
    for (const product of isCertain ? row.writes : []) needed.delete(product);
    for (const product of inputsOf(row)) needed.add(product);
    return true;
  }).reverse();
}

/** The steps as they are performed. */
export function stepsFor(choice: Choice, request: RunRequest): Step[] {
  return joinRockSteps(chooseSteps(choice, request));
}

/** Whether any of the rows that `chooseSteps` gives may read a product. */
export function takes(choice: Choice, product: Product, request?: RunRequest): boolean {
  return chooseSteps(choice, request).some((row) => inputsOf(row).includes(product));
}

/** The settings that can change what a choice makes. */
export function settingsOf(choice: Choice): SettingName[] {
  return [...new Set(chooseSteps(choice).flatMap(({ settings }) => settings))];
}

/** The marks that can change what a choice makes. */
export function marksTakenBy(choice: Choice, marks: readonly Mark[]): Mark[] {
  const rows = chooseSteps(choice);
  return marks.filter(({ kind }) => rows.some((row) => gets(row, kind, choice)));
}
