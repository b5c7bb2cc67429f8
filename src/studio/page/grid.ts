// A grid of so many cells across the map, named as in a spreadsheet.
import type { Point } from "../protocol.ts";
import { effect } from "./deps.ts";
import { fill, svg } from "./dom.ts";
import { map, mapSize } from "./map.ts";
import { gridCells, gridShown } from "./viewing.ts";

/** Lines any closer than this many pixels would hide the map, and wait for the user to zoom in. */
const LEAST_GAP = 4;
/** The pixels that a name needs. Of smaller cells, only some are named. */
const NAME_ROOM = 44;

/** A to Z, and then AA. */
function letters(column: number): string {
  return (column >= 26 ? letters(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + column % 26);
}

const cellName = (column: number, row: number): string => `${letters(column)}${row + 1}`;

export function cellAt({ x, y }: Point): string {
  const [column, row] = [x, y].map((at) => Math.floor((at + 0.5) * gridCells.value / mapSize.value));
  return cellName(column, row);
}

/** It is drawn for the screen at every move, because Leaflet draws its own lines only when a drag has ended. */
export function mountGrid(): void {
  const sheet = svg("svg", { id: "cells", class: "leaflet-zoom-hide" });
  map.createPane("grid").append(sheet);
  const draw = (): void => {
    fill(sheet, ...gridShown.value && mapSize.value > 0 ? gridOnScreen() : []);
    const { x, y } = map.containerPointToLayerPoint([0, 0]);
    sheet.style.translate = `${x}px ${y}px`;
  };
  map.on("move resize viewreset", draw);
  effect(draw);
}

function gridOnScreen(): SVGElement[] {
  const cells = gridCells.value;
  const gap = mapSize.value / cells * 2 ** map.getZoom();
  if (gap < LEAST_GAP) return [];
  const corner = map.latLngToContainerPoint([0, 0]), screen = map.getSize();

  /** The lines along one axis that bound a cell on the screen: a fine grid on a large map has tens of thousands. */
  const linesAlong = (axis: "x" | "y"): { index: number; at: number }[] => {
    const first = Math.max(0, Math.floor(-corner[axis] / gap));
    const last = Math.min(cells, Math.ceil((screen[axis] - corner[axis]) / gap));
    const indices = Array.from({ length: last - first + 1 }, (_, i) => first + i);
    return indices.map((index) => ({ index, at: Math.round(corner[axis] + index * gap) }));
  };
  const columns = linesAlong("x"), rows = linesAlong("y");
  if (columns.length === 0 || rows.length === 0) return [];
  const d = [
    ...columns.map(({ at }) => `M${at} ${rows[0].at}V${rows.at(-1)!.at}`),
    ...rows.map(({ at }) => `M${columns[0].at} ${at}H${columns.at(-1)!.at}`),
  ].join("");

  const every = Math.ceil(NAME_ROOM / gap);
  // A name stays on the screen for as long as its cell has room for it there.
  const named = (lines: typeof rows): typeof rows =>
    lines.slice(0, -1).filter(({ index }) => index % every === 0)
      .map(({ index, at }) => ({ index, at: Math.max(at, Math.min(0, at + gap - NAME_ROOM)) }));
  const names = named(rows).flatMap((row) =>
    named(columns).map((column) =>
      fill(svg("text", { x: column.at + 4, y: row.at + 13 }), cellName(column.index, row.index))
    )
  );
  return [svg("path", { class: "grid", d }), ...names];
}
