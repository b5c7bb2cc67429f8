import type { Legend } from "../protocol.ts";
import { el, live, part } from "./dom.ts";
import { stride } from "./pictures.ts";
import { shownMap } from "./status.ts";
import { view } from "./viewing.ts";

export function mountLegend(): void {
  live(part("div", "legend"), () => {
    const legend = shownMap.value?.legends[view.value];
    if (!legend) return [];
    const { caption, contours, ramp, swatches } = legend;
    return [
      el("p", { className: "help" }, caption, contours && `, one every ${contours[stride.value]} units at this zoom`),
      ramp && scale(ramp),
      el("ul", {}, ...swatches.map(({ label, colour }) => el("li", { title: label }, painted("i", colour), label))),
    ];
  });
}

function painted(tag: "i" | "div", background: string): HTMLElement {
  const element = el(tag);
  element.style.background = background;
  return element;
}

function scale(stops: Required<Legend>["ramp"]): HTMLElement {
  const low = stops[0].height;
  const high = stops.at(-1)!.height;
  const colours = stops.map(({ height, colour }) => `${colour} ${100 * (height - low) / (high - low)}%`);
  const ends = [low, high].map((height) => el("span", {}, String(height)));
  return el("div", { className: "scale" }, painted("div", `linear-gradient(to right, ${colours})`), ...ends);
}
