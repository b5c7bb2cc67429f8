// What the colours of the map's view mean.
import type { Legend, MapInfo } from "../protocol.ts";
import { call } from "./api.ts";
import { computed, signal } from "./deps.ts";
import { div, el, help, live, part, watch } from "./dom.ts";
import { stride } from "./pictures.ts";
import { shownMap } from "./status.ts";
import { tab } from "./tabs.ts";
import { view } from "./viewing.ts";

/** The legends, with their rare types too, of the last map that needed them. They are absent until they come. */
const counted = signal<{ id: string; legends?: MapInfo["legends"] | null } | undefined>(undefined);

const legend = computed((): Legend | undefined => {
  const { id, legends } = shownMap.value ?? {};
  return (counted.value?.id === id && counted.value?.legends || legends)?.[view.value];
});

export function mountLegend(): void {
  // Counting reads every tile, so it waits until someone looks.
  const wanted = computed(() => tab.value === "legend" && legend.value?.isSampled && shownMap.value?.id);
  watch(wanted, (id) => id && id !== counted.value?.id && count(id));

  live(part("div", "legend"), () => {
    if (!legend.value) return [];
    const { caption, contours, ramp, swatches, isSampled } = legend.value;
    return [
      help(caption, contours && `, one every ${contours[stride.value]} units at this zoom`),
      ramp && scale(ramp),
      el("ul", {}, ...swatches.map(entry)),
      isSampled && help("Looking for rarer types…"),
    ];
  });
}

async function count(id: string): Promise<void> {
  counted.value = { id };
  const legends = await call("legends", { map: id });
  if (counted.value.id === id) counted.value = { id, legends };
}

/** Types that share a colour get a line to themselves. */
function entry({ label, colour }: Legend["swatches"][number]): HTMLElement {
  return el("li", { className: label.includes(",") ? "several" : "" }, painted("i", colour), label);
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
