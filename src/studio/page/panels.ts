// Folding the side panels away, which a narrow window does by itself.
import { type Signal, signal } from "./deps.ts";
import { part, watch } from "./dom.ts";

type Side = "left" | "right";

/** Each leaves the map at least 500 pixels. The report gives way first. */
const ROOM_FOR: Record<Side, MediaQueryList> = {
  left: matchMedia("(width >= 840px)"),
  right: matchMedia("(width >= 1140px)"),
};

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
    const toggle = part("button", `fold-${side}`);
    toggle.onclick = () => unfolded[side].value ? unfolded[side].value = false : unfold(side);
    ROOM_FOR[side].onchange = () => sides.forEach((side) => unfolded[side].value = ROOM_FOR[side].matches);
    watch(unfolded[side], (isOpen) => {
      part("aside", side).hidden = !isOpen;
      toggle.ariaExpanded = String(isOpen);
    });
  }
}
