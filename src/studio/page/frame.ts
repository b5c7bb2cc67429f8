// The frame of the page: its theme, and folding the side panels away, which a narrow window does by itself.
import { type Signal, signal } from "./deps.ts";
import { bind, iconButton, part, watch } from "./dom.ts";
import { ICONS } from "./icons.ts";
import { remembered } from "./viewing.ts";

type Side = "left" | "right";
type Theme = "light" | "dark";

/** Each leaves the map at least 500 pixels. The report gives way first. */
const ROOM_FOR: Record<Side, MediaQueryList> = {
  left: matchMedia("(width >= 840px)"),
  right: matchMedia("(width >= 1140px)"),
};

const TOGGLES = {
  left: { label: "Settings panel", title: "Show or hide the settings", place: "before" },
  right: { label: "Report panel", title: "Show or hide the marks and the report", place: "after" },
} as const;

const unfolded: Record<Side, Signal<boolean>> = {
  left: signal(ROOM_FOR.left.matches),
  right: signal(ROOM_FOR.right.matches),
};

/** Where there is no room for both, it takes the other's place. */
export function unfold(side: Side): void {
  if (!ROOM_FOR.right.matches) unfolded[side === "left" ? "right" : "left"].value = false;
  unfolded[side].value = true;
}

export function mountPanels(): void {
  const sides = ["left", "right"] as const;
  for (const side of sides) {
    const { label, title, place } = TOGGLES[side];
    const fold = (): unknown => unfolded[side].value ? unfolded[side].value = false : unfold(side);
    const toggle = iconButton(ICONS[side], label, fold, title);
    part("div", "switches")[place](bind(toggle, () => ({ ariaExpanded: String(unfolded[side].value) })));
    ROOM_FOR[side].onchange = () => sides.forEach((side) => unfolded[side].value = ROOM_FOR[side].matches);
    bind(part("aside", side), () => ({ hidden: !unfolded[side].value }));
  }
}

/** Choosing the system's own theme goes back to following the system. */
export function mountTheme(): void {
  const chosen = remembered<Theme | "">("theme", "", localStorage);
  const system = (): Theme => matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  watch(chosen, (theme) => document.documentElement.style.colorScheme = theme);
  part("button", "install").after(iconButton(ICONS.theme, "Light or dark", () => {
    const next = (chosen.value || system()) === "dark" ? "light" : "dark";
    chosen.value = next === system() ? "" : next;
  }));
}
