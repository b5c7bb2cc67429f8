// Two parts of the right panel: the legend and the log.
import type { Legend, LogLine } from "../protocol.ts";
import { div, el, fill, help, live, part, watch } from "./dom.ts";
import { stride } from "./pictures.ts";
import { log, memory, shownMap } from "./status.ts";
import { tab } from "./tabs.ts";
import { view } from "./viewing.ts";

export function mountLegend(): void {
  live(part("div", "legend"), () => {
    const legend = shownMap.value?.legends[view.value];
    if (!legend) return [];
    const { caption, contours, ramp, swatches } = legend;
    return [
      help(caption, contours && `, one every ${contours[stride.value]} units at this zoom`),
      ramp && scale(ramp),
      el(
        "ul",
        {},
        ...swatches.map(({ label, colour }) =>
          el("li", { className: "clipped", title: label }, painted("i", colour), label)
        ),
      ),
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
  return div("scale", painted("div", `linear-gradient(to right, ${colours})`), ...ends);
}

const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: "short", hourCycle: "h23" });

export function mountLog(): void {
  const list = part("ol", "log");
  watch(log, (lines) => fill(list, ...lines.map(logRow)).scrollTo({ top: list.scrollHeight }));
  watch(tab, () => list.scrollTo({ top: list.scrollHeight }));
  watch(memory, (text) => part("span", "memory").textContent = `${text} in use`);
}

function logRow({ time, kind, text }: LogLine): HTMLElement {
  return el("li", { className: kind }, el("time", {}, CLOCK.format(time)), el("span", {}, text));
}
