// The frame of the page: its theme, its menu, and folding the panels away, which a narrow window does by itself.
import { type Signal, signal } from "./deps.ts";
import { bind, el, iconButton, part, watch } from "./dom.ts";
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
  left: { label: "Settings panel", caption: "Settings", title: "Show or hide the settings" },
  right: { label: "Report panel", caption: "Marks and report", title: "Show or hide the marks and the report" },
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
    const { label, caption, title } = TOGGLES[side];
    const fold = (): unknown => unfolded[side].value ? unfolded[side].value = false : unfold(side);
    const toggle = iconButton(ICONS[side], label, fold, title);
    toggle.append(el("span", {}, caption));
    part("nav", "panels").append(bind(toggle, () => ({ ariaExpanded: String(unfolded[side].value) })));
    ROOM_FOR[side].onchange = () => sides.forEach((side) => unfolded[side].value = ROOM_FOR[side].matches);
    bind(part("aside", side), () => ({ hidden: !unfolded[side].value }));
  }
}

/** In a narrow window the header's buttons are a menu, which closes once one is pressed. */
export function mountMenu(): void {
  const menu = part("nav", "actions");
  menu.addEventListener("click", () => menu.togglePopover(false), { capture: true });
  addEventListener("resize", () => menu.togglePopover(false));
}

/** Choosing the system's own theme goes back to following the system. */
export function mountTheme(): void {
  const chosen = remembered<Theme | "">("theme", "", localStorage);
  const system = (): Theme => matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  watch(chosen, (theme) => document.documentElement.style.colorScheme = theme);
  part("nav", "actions").after(iconButton(ICONS.theme, "Light or dark", () => {
    const next = (chosen.value || system()) === "dark" ? "light" : "dark";
    chosen.value = next === system() ? "" : next;
  }));
}
