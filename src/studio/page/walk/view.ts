// The 3D view: what it shows, when it draws, and what it shares with the map.
import type { Point } from "../../protocol.ts";
import type { ReadonlySignal } from "../deps.ts";
import { div, fill, watch } from "../dom.ts";
import { shownMap } from "../status.ts";
import { hovered, isSameTile, marked, place, toggleMarker } from "../viewing.ts";
import { shownWorks } from "../works.ts";
import { Controls } from "./controls.ts";
import { Overlay } from "./overlay.ts";
import { Painter } from "./painter.ts";
import { type Patch, type Position, TILE_METRES } from "./patch.ts";
import { SharedPlace } from "./place.ts";
import { groundAt, pick } from "./quadtree.ts";
import { Rig } from "./rig.ts";
import { markerSign, signsInSight, signsOf } from "./signs.ts";
import { Stream } from "./stream.ts";

/** A press of the right button that moves farther than this is a drag. */
const CLICK_PIXELS = 4;
/** While more patches are coming, they are gathered this long. A frame for each would swamp a slow device. */
const GATHER_MS = 800;

export class View {
  readonly #host: HTMLElement;
  readonly #painter: Painter;
  readonly #controls: Controls;
  readonly #rig = new Rig((x, z) => groundAt(this.#patches, x, z) ?? 0);
  readonly #place = new SharedPlace(this.#rig);
  readonly #overlay = new Overlay(this.#rig, () => this.#invalidate());
  #stream?: Stream;
  /** Those of the last map stay until the next has some. */
  #patches: readonly Patch[] = [];
  #patientUntil = 0;
  #isDue = false;
  #isStale = true;

  constructor(host: HTMLElement, context: WebGL2RenderingContext, isOpen: ReadonlySignal<boolean>) {
    const canvas = context.canvas as HTMLCanvasElement;
    const invalidate = (): void => this.#invalidate();
    this.#host = fill(host, canvas, div("walk-overlay row", ...this.#overlay.parts));
    this.#painter = new Painter(canvas, context);
    this.#controls = new Controls(canvas, this.#rig, invalidate);
    this.#watchPointer(canvas);
    canvas.addEventListener("webglcontextrestored", invalidate);
    new ResizeObserver(invalidate).observe(canvas);

    watch(shownMap, () => this.#takeUpMap());
    watch(marked, invalidate);
    watch(shownWorks, invalidate);
    watch(place, () => {
      this.#place.follow();
      invalidate();
    });
    watch(isOpen, (isOpen) => isOpen ? this.#takeUpMap() : this.#place.tell());
  }

  /** On a map of another size, the camera keeps its place in proportion. */
  #takeUpMap(): void {
    const map = shownMap.peek();
    const rig = this.#rig;
    if (!map) return;
    const growth = map.size * TILE_METRES / rig.extent;
    if (this.#stream && growth !== 1) this.#patches = [];
    rig.extent = map.size * TILE_METRES;
    rig.distance *= growth;
    rig.moveTo(rig.x * growth, rig.z * growth);
    this.#stream = new Stream(map, () => this.#schedule());
    this.#patientUntil = performance.now() + GATHER_MS;
    this.#invalidate();
  }

  #invalidate(): void {
    this.#isStale = true;
    this.#schedule();
  }

  #schedule(): void {
    if (this.#isDue || this.#host.hidden) return;
    this.#isDue = true;
    this.#host.ariaBusy = "true";
    requestAnimationFrame(() => {
      this.#isDue = false;
      if (this.#stream && !this.#host.hidden) this.#frame(this.#stream);
    });
  }

  #frame(stream: Stream): void {
    const rig = this.#rig;
    const isMoving = this.#controls.advance();
    const patches = stream.patchesFor(rig.eye);
    const isTime = !stream.busy || this.#patches.length === 0 || performance.now() > this.#patientUntil;
    const isNew = isTime && patches.some((patch) => !this.#patches.includes(patch));
    if (isNew) this.#patches = patches;
    if (this.#patches.length > 0 && (isNew || this.#isStale)) this.#paint();
    if (isNew) this.#patientUntil = performance.now() + GATHER_MS;
    if (isMoving && rig.mode === "walk") this.#hover(rig);
    this.#host.ariaBusy = String(stream.busy);
    if (isMoving) this.#invalidate();
    // Finer ground moves the eye, which may then want other patches.
    else if (isNew) this.#schedule();
  }

  #paint(): void {
    this.#isStale = false;
    this.#host.dataset.triangles = String(this.#painter.paint(this.#rig, this.#patches));
    const tile = marked.peek();
    const signs = [...tile ? [markerSign(tile)] : [], ...shownWorks.peek().flatMap(signsOf)];
    this.#overlay.update(signsInSight(signs, this.#patches, this.#rig.eye, (point) => this.#painter.onScreen(point)));
    this.#place.tellSoon();
  }

  #watchPointer(canvas: HTMLCanvasElement): void {
    const rig = this.#rig;
    const under = ({ offsetX, offsetY }: MouseEvent): Position | null => {
      const ray = this.#painter.rayThrough(offsetX / canvas.clientWidth, offsetY / canvas.clientHeight);
      return pick(this.#patches, rig.eye, ray, 8 * rig.extent);
    };
    let pressed: PointerEvent | undefined;
    canvas.onpointermove = (event) => event.buttons === 0 && this.#hover(under(event));
    canvas.onpointerleave = () => this.#hover(null);
    canvas.onpointerdown = (event) => pressed = event;
    canvas.oncontextmenu = (event) => event.preventDefault();
    canvas.onpointerup = (event) => {
      const isClick = pressed && Math.hypot(event.x - pressed.x, event.y - pressed.y) <= CLICK_PIXELS;
      if (event.button === 2 && isClick) toggleMarker(this.#tileAt(under(event)));
    };
    canvas.ondblclick = (event) => {
      const point = under(event);
      if (!point) return;
      rig.moveTo(point.x, point.z);
      if (rig.mode === "orbit") rig.approach(1);
      this.#invalidate();
    };
  }

  #hover(point: Pick<Position, "x" | "z"> | null): void {
    const tile = this.#tileAt(point);
    if (!isSameTile(tile, hovered.peek())) hovered.value = tile;
  }

  #tileAt(point: Pick<Position, "x" | "z"> | null): Point | null {
    if (!point || [point.x, point.z].some((at) => at < 0 || at >= this.#rig.extent)) return null;
    return { x: Math.floor(point.x / TILE_METRES), y: Math.floor(point.z / TILE_METRES) };
  }
}
