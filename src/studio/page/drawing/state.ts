// What is in the user's hand: the tool and its settings, and the marks that are picked out.
import { clamp } from "../../../base/numbers.ts";
import { DESCRIPTORS } from "../../../design/kinds.ts";
import { type DesignPoint, isPolygon, type Mark, type MarkKind } from "../../../design/marks.ts";
import { computed, signal } from "../deps.ts";
import { marks } from "../form.ts";
import { remembered } from "../viewing.ts";
import { type FieldValue, initialOf, type Manner, mannersOf, type Properties, withField } from "./fields.ts";
import { LEAST_WIDTH, type Points, rounded } from "./geometry.ts";

/** Null is the hand. */
export const tool = signal<MarkKind | null>(null);
export const marksShown = remembered("marks shown", true);
/** Whether Space is held, which lends the hand to any tool. */
export const panning = signal(false);

export const chosenManner = signal<Manner>("brush");
/** The chosen manner waits while a tool that lacks it is in use. */
export const manner = computed(() => {
  const manners = tool.value ? mannersOf(tool.value) : [];
  return manners.includes(chosenManner.value) ? chosenManner.value : manners.at(0);
});

const adjusted = signal<Partial<Record<MarkKind, Properties>>>({});
/** The fields that the next mark will have. Each tool keeps its own. */
export const toolFields = computed(() => tool.value ? adjusted.value[tool.value] ?? initialOf(tool.value) : {});

export function setToolField(key: string, value: FieldValue): void {
  if (tool.value) adjusted.value = { ...adjusted.value, [tool.value]: withField(toolFields.value, key, value) };
}

export function scaleTool(factor: number): void {
  const { width } = toolFields.value;
  const field = tool.value && DESCRIPTORS[tool.value].fields.width;
  if (field?.type !== "width" || typeof width !== "number") return;
  // At least one step, or rounding would hold the smallest sizes still.
  const step = Math.sign(factor - 1) * Math.max(LEAST_WIDTH, Math.abs(width * factor - width));
  setToolField("width", clamp(rounded(width + step), LEAST_WIDTH, field.max));
}

/** What the tool would make of these points. */
export function markThrough(points: Points): Mark {
  const { width, ...fields } = toolFields.value;
  const mark = { kind: tool.value, ...fields, points } as Mark;
  return manner.value === "outline" ? mark : withField(mark, "width", width);
}

/** Indices into `marks`. */
export const selected = signal<number | null>(null);
export const pointedAt = signal<number | null>(null);
export const selectedMark = computed(() => selected.value === null ? undefined : marks.value.at(selected.value));

/** Where the pointer is, while it is over the map. */
export const cursor = signal<DesignPoint | null>(null);
/** Where the pointer has been since it was pressed to draw. */
export const trail = signal<Points>([]);
/** The mark that clicks have begun. It is also the last of `marks`, as soon as it has points enough. */
export const unfinished = signal<Mark | null>(null);
/** Its points, if the tool in hand would go on with it. It waits while another tool is in use. */
export const clicked = computed((): Points => {
  const mark = unfinished.value;
  const goesOn = mark?.kind === tool.value && manner.value === (isPolygon(mark) ? "outline" : "line");
  return goesOn ? mark.points : [];
});
/** The selected mark as a drag has it so far. */
export const carried = signal<Mark | null>(null);
