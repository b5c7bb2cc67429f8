// Telling the user of marks that no step of a run applies.
import { KINDS } from "../design/kinds.ts";
import { type MarkKind, type Titled, titlesOf } from "../design/marks.ts";
import { type Choice, chooseSteps, stepThatApplies } from "./choice.ts";
import { isRevision, type RunRequest } from "./step.ts";

function reasonFor(kind: MarkKind, request: RunRequest): string {
  if (!isRevision(request)) return "with a rockmap the heights are final. `terrane revise` can change them";
  const { group, step } = KINDS[kind];
  if (group === "Landforms") return `in a revision, a ${kind} mark only shapes new islands`;
  if (step !== "shape") return `a revision cannot apply a ${kind} mark`;
  return `in a revision, a ${kind} mark only shapes new islands. To sink old land, use lower or flatten`;
}

/** A warning for each kind of mark whose step is not taken. */
export function leftOutWarnings(choice: Choice, request: RunRequest): { text: string; marks: Titled[] }[] {
  const taken = chooseSteps(choice, request).map(({ name }) => name);
  const leftOut = (request.have.marks ?? []).filter(({ kind, isBuiltIn }) => {
    const step = stepThatApplies(kind, choice);
    return step !== null && !taken.includes(step) && !isBuiltIn;
  });
  return [...Map.groupBy(leftOut, ({ kind }) => kind)].map(([kind, marks]) => {
    const verb = marks.length > 1 ? "are" : "is";
    return { text: `The design's ${titlesOf(marks)} ${verb} left out: ${reasonFor(kind, request)}.`, marks };
  });
}
