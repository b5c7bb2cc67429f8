// What lies over the 3D view: the choice of mode, a compass, a reminder of the keys, and the marker.
import { button, div, el, segments } from "../dom.ts";
import { marked } from "../viewing.ts";
import type { Mode, Rig } from "./rig.ts";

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
  readonly #pin = el("div", { className: "walk-pin", hidden: true });

  constructor(private readonly rig: Rig, onChange: () => void) {
    this.#buttons = Object.entries(MODES).map(([mode, { label }]) =>
      button(label, () => {
        rig.setMode(mode as Mode);
        onChange();
      }, { value: mode })
    );
    const modes = segments("Camera", ...this.#buttons);
    this.parts = [this.#pin, div("floating", modes, this.#needle, this.#height), this.#hint];
  }

  /** `pin` is where on the screen the marked tile is, if it is in sight. */
  update(pin?: [across: number, down: number]): void {
    const { mode, heading, eye } = this.rig;
    for (const choice of this.#buttons) choice.ariaPressed = String(choice.value === mode);
    this.#needle.style.rotate = `${-heading}rad`;
    this.#height.textContent = `${eye.y.toFixed(mode === "walk" ? 1 : 0)} m`;
    this.#hint.textContent = MODES[mode].hint;
    this.#pin.hidden = !pin;
    if (!pin) return;
    this.#pin.textContent = `${marked.peek()?.x}, ${marked.peek()?.y}`;
    Object.assign(this.#pin.style, { left: `${100 * pin[0]}%`, top: `${100 * pin[1]}%` });
  }
}
