// A style's land grows higher with the map's side. A mark's heights do so only if it says which side they are for.
import type { Engine } from "../../compute/stage.ts";
import { type Titled, titlesOf } from "../../design/marks.ts";
import { styleSettings } from "../../settings/styles.ts";
import type { Only } from "../../settings/table.ts";

export const SCALE_SETTINGS = ["style", "shape", "mapSize", "mountainHeight", "hillHeight"] as const;
type ScaleSettings = Only<typeof SCALE_SETTINGS>;

/** The sides of a usual draft and a usual server. */
const DRAFT = 512, LAUNCH = 4096;

/** How many times as high the land is as it would be on a map of another side. */
export type Growth = (otherSide: number) => number;

/** Gives nothing if the land would be as high at any size, because the style does not decide its heights. */
export function growthOf({ style, shape, mapSize, mountainHeight, hillHeight }: ScaleSettings): Growth | undefined {
  const own = styleSettings(style, mapSize);
  if (shape !== "continents" || (own.mountainHeight !== mountainHeight && own.hillHeight !== hillHeight)) return;
  return (otherSide) => own.mountainHeight! / styleSettings(style, otherSide).mountainHeight!;
}

/** The marks, with their heights as they are to be on this map. */
export function scaledMarks<Mark extends Titled>(marks: readonly Mark[], growth?: Growth): Mark[] {
  return marks.map((mark) => {
    if (!growth || !("forSize" in mark) || mark.forSize === undefined) return mark;
    const factor = growth(mark.forSize);
    if ("by" in mark) return { ...mark, by: Math.round(factor * mark.by) };
    return mark.height === undefined ? mark : { ...mark, height: Math.round(factor * mark.height) };
  });
}

function hasFixedHeight(mark: Titled): boolean {
  if (mark.isBuiltIn || (mark.kind !== "raise" && mark.kind !== "lower" && mark.kind !== "flatten")) return false;
  return mark.forSize === undefined && Boolean(mark.kind === "flatten" ? mark.height : mark.by);
}

/** Names the marks that keep their heights while the land's change, if there are any. */
export function noteUnscaled(engine: Engine, marks: readonly Titled[], growth: Growth, side: number): void {
  const fixed = marks.filter(hasFixedHeight);
  if (fixed.length === 0) return;
  const [small, large] = side < LAUNCH ? [side, LAUNCH] : [DRAFT, side];
  const times = (growth(small) / growth(large)).toFixed(1);
  const text = `The land is ${times} times as high at size ${large} as at ${small}, but the heights of the design's ` +
    `${titlesOf(fixed)} are not scaled. For a draft that is a model of the launch, give each the size that its ` +
    `heights are for, such as "forSize": ${side}.`;
  engine.note(text, fixed);
}
