// The switch for the 3D view. The view itself, and three.js with it, is loaded when it is first opened.
import { effect, type Signal } from "../deps.ts";
import { bind, button, div, el, fill, isPlainKey, part, pressedIf } from "../dom.ts";
import { shownMap } from "../status.ts";
import { chosenView, hovered, marked, remembered, toggleMarker, VIEW_NAMES } from "../viewing.ts";

const NO_WEBGL = "The 3D view needs WebGL 2, which this browser lacks or has turned off. The map works without it.";

export function mountWalk(): void {
  const isOpen = remembered("3D", false);
  const host = bind(part("div", "walk"), () => ({ hidden: !isOpen.value }));
  const control = button("3D", () => isOpen.value = !isOpen.value, { title: "Orbit, fly over or walk on this map" });
  const say = (text: string): HTMLElement => fill(host, el("p", { className: "walk-message", role: "status" }, text));
  let hasBegun = false;

  async function begin(): Promise<void> {
    const canvas = el("canvas", { tabIndex: 0, role: "application", ariaLabel: "The map in 3D. W, A, S and D move." });
    const context = canvas.getContext("webgl2", { alpha: false });
    if (!context) return void say(NO_WEBGL);
    hasBegun = true;
    say("Loading…");
    try {
      const { View } = await import("./view.ts");
      new View(host, context, isOpen);
    } catch (error) {
      say("The 3D view could not be loaded. Reload the page to try again.");
      throw error;
    }
  }

  fill(part("div", "walk-switch"), div("segments", pressedIf(control, () => isOpen.value)));
  // The other views are all of the map, so to choose one is to go back to it.
  part("div", "views").addEventListener("click", () => isOpen.value = false);
  mountKeys(isOpen);
  effect(() => {
    control.disabled = !shownMap.value && !isOpen.value;
    if (isOpen.value && shownMap.value && !hasBegun) begin();
  });
}

/** The map's keys that move no camera. Escape does one thing at a time: it removes the marker, and then leaves. */
function mountKeys(isOpen: Signal<boolean>): void {
  const leaveFor = (view = chosenView.value): void => {
    chosenView.value = view;
    isOpen.value = false;
  };
  const actions: Record<string, () => unknown> = {
    ...Object.fromEntries(VIEW_NAMES.map((name, i) => [i + 1, () => leaveFor(name)])),
    m: () => toggleMarker(hovered.value),
    escape: () => marked.value ? marked.value = null : leaveFor(),
  };
  addEventListener("keydown", (event) => {
    const action = isOpen.value && isPlainKey(event) && actions[event.key?.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action();
  });
}
