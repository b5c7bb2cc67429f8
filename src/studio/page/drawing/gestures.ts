// What a press, a drag and a release mean, with each tool and with the hand.
import type { DesignPoint, Mark } from "../../../design/marks.ts";
import { el } from "../dom.ts";
import { marks } from "../form.ts";
import { notify } from "../notices.ts";
import {
  distance,
  extentOf,
  flawIn,
  isBackdrop,
  isOnMap,
  isPin,
  onMap,
  type Points,
  shifted,
  simplified,
  tidied,
  touches,
  widthOf,
} from "./geometry.ts";
import { add, extend, finish, replaceSelected } from "./history.ts";
import { handlesOf, pixelsAcross } from "./overlay.ts";
import { LABEL, PIN_RADIUS } from "./paint.ts";
import {
  carried,
  clicked,
  manner,
  marksShown,
  markThrough,
  selected,
  selectedMark,
  tool,
  trail,
  unfinished,
} from "./state.ts";

/** How near is near enough to take hold of something. */
const REACH_PIXELS = 6;
/** How far a stroke may stray from the pointer's path. A road finds its own way, and wants only the main turns. */
const STRAY_PIXELS = { road: 8, other: 1 };
/** A wide brush may stray further, by this share of its width. */
const STRAY_OF_WIDTH = 0.02;

/** All from a press to its release. `drag` is not called for a click. */
export interface Gesture {
  drag(to: DesignPoint): void;
  release(wasDragged: boolean): void;
  abandon(): void;
}

const pixels = (count: number): number => count / pixelsAcross();
const isAt = (a: DesignPoint, b: DesignPoint): boolean => distance(a, b) <= pixels(REACH_PIXELS);

/** Nothing, where the press is for panning. */
export function gestureFrom(start: DesignPoint): Gesture | undefined {
  if (tool.value) return manner.value === "point" ? placing(start) : drawing(start);
  const index = graspedAt(start);
  if (index === null) return;
  selected.value = index;
  return carrying(marks.value[index], start);
}

/** Ends the mark that clicks have begun, and says why if there is too little of it to keep. */
export function finishClicks(): void {
  const flaw = unfinished.value && flawIn(unfinished.value);
  if (flaw) notify("error", flaw);
  finish();
}

function placing(start: DesignPoint): Gesture {
  let at = start;
  return {
    drag: (to) => at = to,
    release: () => tool.value && isOnMap(at) && add(markThrough([onMap(at)])),
    abandon(): void {},
  };
}

/** A drag is a whole mark, unless clicks have begun one. Those go on until one repeats the last, or closes an outline. */
function drawing(start: DesignPoint): Gesture {
  const before = clicked.value;
  const isLast = (before.length > 0 && isAt(start, before.at(-1)!)) ||
    (before.length > 2 && manner.value === "outline" && isAt(start, before[0]));
  if (before.length === 0) finish();
  trail.value = [start];
  return {
    drag: (to) => trail.value = [...trail.value, to],
    release(wasDragged): void {
      const path = trail.value;
      trail.value = [];
      if (isLast && !wasDragged) return finishClicks();
      const mark = markThrough(tidied([...before, ...steadied(path)]));
      const isWhole = manner.value === "brush" || (wasDragged && before.length === 0);
      if (!isWhole) return extend(mark);
      // An outline may go around the map, but a stroke beside it would end up along its edge.
      if (manner.value === "outline" || path.some(isOnMap)) add(mark);
    },
    abandon: () => trail.value = [],
  };
}

function steadied(path: Points): Points {
  const mark = markThrough(path);
  const stray = pixels(STRAY_PIXELS[mark.kind === "road" ? "road" : "other"]);
  return simplified(path.map(onMap), Math.max(stray, STRAY_OF_WIDTH * widthOf(mark)));
}

/** By one of its points, that point moves. By any other part, the whole mark does. */
function carrying(mark: Mark, start: DesignPoint): Gesture {
  const { points } = mark;
  const held = handlesOf(mark).findIndex((point) => isAt(point, start));
  return {
    drag(to): void {
      const moved = held < 0 ? shifted(points, start, to) : points.with(held, shifted([points[held]], start, to)[0]);
      carried.value = { ...mark, points: moved };
    },
    release(): void {
      if (carried.value) replaceSelected(carried.value);
      carried.value = null;
    },
    abandon: () => carried.value = null,
  };
}

const ruler = Object.assign(el("canvas").getContext("2d")!, { font: LABEL.font });

function isUnder(mark: Mark, point: DesignPoint): boolean {
  if (!isPin(mark)) return touches(mark, point, pixels(REACH_PIXELS));
  if (mark.kind !== "label") return distance(mark.points[0], point) <= pixels(PIN_RADIUS + 3);
  const [east, south] = point.map((at, axis) => (at - mark.points[0][axis]) * pixelsAcross());
  const isLevel = Math.abs(south + LABEL.rise) <= LABEL.height / 2;
  return isLevel && Math.abs(east) <= ruler.measureText(mark.name).width / 2 + REACH_PIXELS;
}

/** The index of the pin or else the smallest mark at a point, so that none is out of reach under another. */
export function markAt(point: DesignPoint): number | null {
  let found = null;
  let least = Infinity;
  for (const [index, mark] of marksShown.value ? marks.value.entries() : []) {
    const extent = isPin(mark) ? -1 : extentOf(mark);
    if (extent <= least && isUnder(mark, point) && !isBackdrop(mark)) [found, least] = [index, extent];
  }
  return found;
}

/** The index of the mark that the hand would drag from a point: a pin, or the selected one. Elsewhere it pans. */
export function graspedAt(point: DesignPoint): number | null {
  const chosen = selectedMark.value;
  if (chosen && handlesOf(chosen).some((handle) => isAt(handle, point))) return selected.value;
  const index = markAt(point);
  if (index !== null && isPin(marks.value[index])) return index;
  return chosen && !isBackdrop(chosen) && isUnder(chosen, point) ? selected.value : null;
}
