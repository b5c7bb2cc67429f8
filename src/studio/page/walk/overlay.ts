// What lies over the 3D view: the choice of mode, a compass, a reminder of the keys, and the signs.
import { button, div, el, fill, segments } from "../dom.ts";
import type { Mode, Rig } from "./rig.ts";
import type { PlacedSign } from "./signs.ts";

const MODES: Record<Mode, { label: string; hint: string }> = {
  orbit: { label: "Orbit", hint: "Drag to turn · right-drag to pan · double-click to go closer" },
  fly: { label: "Fly", hint: "Drag to look · W A S D to fly · Q E down and up · Shift is faster" },
  walk: { label: "Walk", hint: "Drag to look · W A S D to walk · Shift to run · double-click to go there" },
};

export class Overlay {
  readonly parts: HTMLElement[];
  readonly #buttons: HTMLButtonElement[];
  readonly #needle = el("span", { className: "walk-needle", title: "North" }, "↑");
  readonly #height = el("span", { id: "walk-height", title: "The eye's height above the water" });
  readonly #hint = el("p", { className: "walk-hint" });
  readonly #signs = div("walk-signs");

  constructor(private readonly rig: Rig, onChange: () => void) {
    this.#buttons = Object.entries(MODES).map(([mode, { label }]) =>
      button(label, () => {
        rig.setMode(mode as Mode);
        onChange();
      }, { value: mode })
    );
    const modes = segments("Camera", ...this.#buttons);
    this.parts = [this.#signs, div("floating", modes, this.#needle, this.#height), this.#hint];
  }

  update(signs: readonly PlacedSign[]): void {
    const { mode, heading, eye } = this.rig;
    for (const choice of this.#buttons) choice.ariaPressed = String(choice.value === mode);
    this.#needle.style.rotate = `${-heading}rad`;
    this.#height.textContent = `${eye.y.toFixed(mode === "walk" ? 1 : 0)} m`;
    this.#hint.textContent = MODES[mode].hint;
    const posts = signs.map(signpost);
    fill(this.#signs, ...posts);
    removeOverlapped(posts);
  }
}

/** Of two that overlap, the later stays. */
function removeOverlapped(posts: readonly HTMLElement[]): void {
  const boxes = posts.map((post) => post.getBoundingClientRect());
  const kept: DOMRect[] = [];
  for (const [i, box] of [...boxes.entries()].reverse()) {
    const overlaps = ({ left, right, top, bottom }: DOMRect): boolean =>
      left < box.right && box.left < right && top < box.bottom && box.top < bottom;
    if (kept.some(overlaps)) posts[i].remove();
    else kept.push(box);
  }
}

function signpost({ kind, text, spot: [across, down] }: PlacedSign): HTMLElement {
  const post = div(`walk-pin ${kind}`, text);
  Object.assign(post.style, { left: `${100 * across}%`, top: `${100 * down}%` });
  return post;
}
