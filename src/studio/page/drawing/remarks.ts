// What the last render or revision said about a mark, shown on that mark.
import { DESCRIPTORS } from "../../../design/kinds.ts";
import type { Mark } from "../../../design/marks.ts";
import { fingerprintOf, type Remark, wordsOn } from "../../remarks.ts";
import { computed, effect, L } from "../deps.ts";
import { el } from "../dom.ts";
import { marks } from "../form.ts";
import { map, mapSize } from "../map.ts";
import { remarks } from "../status.ts";
import { halfwayAlong, isPin } from "./geometry.ts";
import { carried, marksShown, selected, tool } from "./state.ts";

const BADGE_PIXELS = 18;
/** A pin's badge is at its shoulder, so that the pin can still be dragged. */
const SHOULDER_PIXELS = 15;
/** The list has the rest. */
const MOST_BADGES = 200;

export type Said = Pick<Remark, "kind" | "text">;

const byFingerprint = computed(() => {
  const entries = remarks.value.flatMap((remark) =>
    Object.keys(remark.marks).map((fingerprint) => ({
      fingerprint,
      kind: remark.kind,
      text: wordsOn(remark, fingerprint),
    }))
  );
  return Map.groupBy(entries, ({ fingerprint }) => fingerprint);
});

/** So that a stroke does not hash every other mark again. */
const fingerprints = new WeakMap<Mark, string>();

/** Warnings come first. */
export function saidOf(mark: Mark): readonly Said[] {
  if (byFingerprint.value.size === 0) return [];
  if (!fingerprints.has(mark)) fingerprints.set(mark, fingerprintOf(mark));
  return byFingerprint.value.get(fingerprints.get(mark)!) ?? [];
}

/** The indices of the marks of which something was said, those with warnings first. */
export const remarked = computed(() => {
  const kinds = marks.value.map((mark) => saidOf(mark).at(0)?.kind);
  return ["warning", "note"].flatMap((wanted) => kinds.flatMap((kind, index) => kind === wanted ? index : []));
});

export function badge({ kind }: Said): HTMLElement {
  return el("span", { className: `remark-badge ${kind}`, role: "img", ariaLabel: kind }, kind === "note" ? "i" : "!");
}

export const remarkLine = (said: Said): HTMLElement => el("p", { className: "remark" }, badge(said), said.text);

/** Leaflet lets the map's edge cut a card off. */
function keepInSight(card: HTMLElement): void {
  card.style.translate = "";
  const box = card.getBoundingClientRect(), room = map.getContainer().getBoundingClientRect();
  const east = Math.max(room.left - box.left, Math.min(0, room.right - box.right));
  card.style.translate = `${east}px ${Math.max(0, room.top - box.top)}px`;
}

function markerFor(index: number): L.Marker {
  const mark = marks.value[index];
  const said = saidOf(mark);
  const [x, y] = halfwayAlong(mark.points);
  const aside = isPin(mark) ? SHOULDER_PIXELS : 0;
  const icon = L.divIcon({
    className: "remark-pin",
    html: badge(said[0]),
    iconSize: [BADGE_PIXELS, BADGE_PIXELS],
    iconAnchor: [BADGE_PIXELS / 2 + aside, BADGE_PIXELS / 2 + aside],
  });
  const card = el("div", {}, el("b", {}, mark.name || DESCRIPTORS[mark.kind].label), ...said.map(remarkLine));
  return L.marker([y * mapSize.value, x * mapSize.value], { icon, zIndexOffset: 500 })
    .bindTooltip(card, { className: "card remarks", direction: "top", offset: [-aside, -aside - 8], opacity: 1 })
    .on("tooltipopen", () => keepInSight(card.parentElement!))
    .on("click", () => tool.value || (selected.value = index));
}

export function mountRemarks(): void {
  const badges = L.layerGroup().addTo(map);
  const isShown = computed(() => marksShown.value && !carried.value);
  effect(() => {
    badges.clearLayers();
    for (const index of isShown.value ? remarked.value.slice(0, MOST_BADGES) : []) badges.addLayer(markerFor(index));
  });
}
