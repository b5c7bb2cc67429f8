// The keys and the pointer, as movements of the rig.
import { isPlainKey } from "../dom.ts";
import type { Rig } from "./rig.ts";

const RADIANS_A_PIXEL = 0.005;
const RADIANS_A_SECOND = 1.6;
const HASTE = 5;

type Movement = (rig: Rig, seconds: number) => void;

/** By `code`, so that W, A, S and D are in the same place on any keyboard. */
const HELD_KEYS: Record<string, Movement> = {
  KeyW: (rig, seconds) => rig.travel(seconds, 0, 0),
  KeyS: (rig, seconds) => rig.travel(-seconds, 0, 0),
  KeyA: (rig, seconds) => rig.travel(0, -seconds, 0),
  KeyD: (rig, seconds) => rig.travel(0, seconds, 0),
  KeyE: (rig, seconds) => rig.travel(0, 0, seconds),
  KeyQ: (rig, seconds) => rig.travel(0, 0, -seconds),
  ArrowUp: (rig, seconds) => rig.travel(seconds, 0, 0),
  ArrowDown: (rig, seconds) => rig.travel(-seconds, 0, 0),
  ArrowLeft: (rig, seconds) => rig.turn(-RADIANS_A_SECOND * seconds, 0),
  ArrowRight: (rig, seconds) => rig.turn(RADIANS_A_SECOND * seconds, 0),
};

/** The map's own keys, with the same meaning here. */
const PRESSED_KEYS: Record<string, (rig: Rig) => void> = {
  "+": (rig) => rig.approach(0.5),
  "=": (rig) => rig.approach(0.5),
  "-": (rig) => rig.approach(-0.5),
  f: (rig) => rig.showAll(),
};

export class Controls {
  readonly #held = new Set<string>();
  #isHasty = false;
  #movedAt = 0;

  constructor(canvas: HTMLCanvasElement, private readonly rig: Rig, private readonly onChange: () => void) {
    // On the way down, so that the map underneath never hears of the keys that are used here.
    addEventListener("keydown", (event) => canvas.checkVisibility() && this.#press(event), { capture: true });
    addEventListener("keyup", ({ code, shiftKey }) => {
      this.advance();
      this.#held.delete(code);
      this.#isHasty = shiftKey;
    }, { capture: true });
    addEventListener("blur", () => this.#held.clear());

    canvas.addEventListener("pointerdown", ({ pointerId }) => canvas.setPointerCapture(pointerId));
    canvas.addEventListener("pointermove", (event) => event.buttons && this.#drag(event, canvas.clientHeight));
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      const pixels = (event.deltaY || event.deltaX) * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : 30);
      rig.approach(-pixels / 500 * (event.shiftKey ? HASTE : 1));
      onChange();
    }, { passive: false });
  }

  /** Moves the rig by the keys that have been down since the last call. False if none is. */
  advance(): boolean {
    const now = performance.now();
    // A long pause is not made up for with a leap.
    const seconds = Math.min((now - this.#movedAt) / 1000, 0.25) * (this.#isHasty ? HASTE : 1);
    this.#movedAt = now;
    for (const code of this.#held) HELD_KEYS[code](this.rig, seconds);
    return this.#held.size > 0;
  }

  #press(event: KeyboardEvent): void {
    const { code, key = "" } = event;
    const action = PRESSED_KEYS[key.toLowerCase()];
    this.#isHasty = event.shiftKey;
    if (!isPlainKey(event) || !(action || code in HELD_KEYS)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    this.advance();
    if (action) action(this.rig);
    else this.#held.add(code);
    this.onChange();
  }

  #drag({ movementX, movementY, buttons, shiftKey }: PointerEvent, height: number): void {
    const { rig } = this;
    if (buttons === 1 && !shiftKey) rig.turn(movementX * RADIANS_A_PIXEL, -movementY * RADIANS_A_PIXEL);
    else rig.travel(3 * movementY / height, -2 * movementX / height, 0);
    this.onChange();
  }
}
