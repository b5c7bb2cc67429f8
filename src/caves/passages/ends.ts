// Where the portals for one end of a mark may be.
import { distance, type Point } from "../../grid/rect.ts";
import { keyOf, pointOf, xOf, yOf } from "./keys.ts";
import { portalBefore, type PortalSite } from "./portal.ts";
import { type Gauge, STRIDE } from "./rules.ts";
import type { Site } from "./site.ts";

/** A portal that has failed rules out those within this many tiles, and each later failure as many more. */
const RULED_OUT = 5;

/** The nodes within `reach` of a point along both axes, on the lattice that has `origin`. */
export function nodesNear(site: Site, origin: Point, { x, y }: Point, reach: number): number[] {
  const span = (middle: number, anchor: number): number[] => {
    const first = anchor + STRIDE * Math.ceil((Math.max(0, middle - reach) - anchor) / STRIDE);
    const length = Math.floor((Math.min(site.side - 1, middle + reach) - first) / STRIDE) + 1;
    return Array.from({ length }, (_, k) => first + k * STRIDE);
  };
  const columns = span(x, origin.x);
  return span(y, origin.y).flatMap((row) => columns.map((column) => keyOf(column, row)));
}

/** The middle of a node's square. */
export function middleOf(node: number, { lanes }: Gauge): Point {
  return { x: xOf(node) + (lanes >> 1), y: yOf(node) + (lanes >> 1) };
}

export function originFor({ x, y }: Point, { lanes }: Gauge): Point {
  return { x: x - (lanes >> 1), y: y - (lanes >> 1) };
}

export class End {
  /** Whether any portal that was asked for had the ground for it, but was in the way of something. */
  isTaken = false;
  readonly #known = new Map<number, Map<number, PortalSite | undefined>>();
  readonly #failed: Point[] = [];

  constructor(private readonly site: Site, private readonly gauge: Gauge, readonly point: Point) {}

  portalBefore(node: number, inward: number): PortalSite | undefined {
    const known = this.#known.get(inward) ?? this.#known.set(inward, new Map()).get(inward)!;
    if (!known.has(node)) {
      const found = portalBefore(this.site, this.gauge, node, inward);
      this.isTaken ||= found === "taken";
      known.set(node, typeof found === "string" ? undefined : found);
    }
    const portal = known.get(node);
    const isRuledOut = (failed: Point, k: number): boolean =>
      distance(failed, pointOf(portal!.corner)) <= RULED_OUT * (k + 1);
    return portal && !this.#failed.some(isRuledOut) ? portal : undefined;
  }

  ruleOut({ corner }: PortalSite): void {
    this.#failed.push(pointOf(corner));
  }
}
