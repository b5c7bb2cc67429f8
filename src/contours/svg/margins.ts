// What surrounds the map: its title, border, grid numbers, scale bar and key.
import { roundNumberFrom } from "../../base/numbers.ts";
import { element, group, short } from "../../base/svg.ts";
import { grow } from "../../grid/rect.ts";
import { METRES } from "../../heights/field.ts";
import { tidy } from "../levels.ts";
import { INK, MARGIN, numeral, type Sheet } from "./sheet.ts";

const GRID_SQUARES = 10;
const BORDER = 5;
const KEY = { width: 380, height: 10, numbers: 8 };
const SCALE_BAR = { leastWidth: 130, height: 5, parts: 4 };

/** The ground from a height up to the next contour, and its colour. */
export interface TintBand {
  floor: number;
  colour: string;
}

/** Faint lines at round coordinates, numbered on all four sides. */
export function* grid(sheet: Sheet): Generator<string> {
  const { frame, neatline: { x: left, y: top, width, height } } = sheet;
  const spacing = roundNumberFrom(Math.max(frame.width, frame.height) / GRID_SQUARES / 1.1);
  const multiples = (from: number, length: number): number[] => {
    const first = Math.ceil(from / spacing);
    const count = Math.floor((from + length) / spacing) - first + 1;
    return Array.from({ length: count }, (_, i) => tidy((first + i) * spacing));
  };
  const xs = multiples(frame.x, frame.width), ys = multiples(frame.y, frame.height);
  const d = [
    ...xs.map((x) => `M${short(sheet.x(x))} ${top - BORDER}v${short(height + 2 * BORDER)}`),
    ...ys.map((y) => `M${short(left - BORDER)} ${short(sheet.y(y))}h${short(width + 2 * BORDER)}`),
  ].join("");
  yield element("path", { id: "grid", d, stroke: INK.black, "stroke-width": 0.4, "stroke-opacity": 0.35 });
  yield* group({ id: "grid-numbers", "font-size": 10, "text-anchor": "middle" }, [
    ...xs.flatMap((x) => [top - 11, top + height + 18].map((y) => element("text", { x: sheet.x(x), y }, numeral(x)))),
    ...ys.flatMap((y) =>
      [left - 11, left + width + 18].map((x) =>
        element("text", { transform: `translate(${short(x)} ${short(sheet.y(y))}) rotate(-90)` }, numeral(y))
      )
    ),
  ]);
}

export function border({ neatline }: Sheet): Generator<string> {
  return group({ id: "border", fill: "none", stroke: INK.black }, [
    element("rect", { ...neatline, "stroke-width": 0.6 }),
    element("rect", { ...grow(neatline, BORDER), "stroke-width": 1.6 }),
  ]);
}

export function heading(sheet: Sheet, title: string): string {
  // Smaller for a long title, whose letters are taken to be as wide as they are tall.
  const size = Math.min(32, sheet.width / title.length);
  const face = { "font-family": "Georgia, 'Times New Roman', serif", "font-size": size, "letter-spacing": size / 10 };
  return element("text", { id: "title", x: sheet.width / 2, y: 60, "text-anchor": "middle", ...face }, title);
}

/** The top of the strip below the map. */
function footOf({ neatline }: Sheet): number {
  return neatline.y + neatline.height + 56;
}

export function notes(sheet: Sheet, lines: readonly string[]): Generator<string> {
  const x = sheet.width / 2;
  const y = footOf(sheet) + 8;
  return group(
    { id: "notes", "font-size": 12, "text-anchor": "middle" },
    lines.map((line, i) => element("text", { x, y: y + 18 * i }, line)),
  );
}

/** For a world, whose tiles have a known size. */
export function scaleBar(sheet: Sheet): Generator<string> {
  const unitsPerMetre = sheet.scale / METRES.world.cell;
  const { height, parts } = SCALE_BAR;
  const metres = roundNumberFrom(SCALE_BAR.leastWidth / unitsPerMetre);
  const width = metres * unitsPerMetre / parts;
  const x = sheet.neatline.x;
  const y = footOf(sheet);
  const [length, unit] = metres < 1000 ? [metres, "m"] : [metres / 1000, "km"];
  return group({ id: "scale", "font-size": 10, "text-anchor": "middle" }, [
    ...Array.from({ length: parts }, (_, i) => {
      const paint = { fill: i % 2 ? INK.paper : INK.black, stroke: INK.black, "stroke-width": 0.6 };
      return element("rect", { x: x + i * width, y: y + KEY.height - height, width, height, ...paint });
    }),
    ...["0", `${length / 2}`, `${length} ${unit}`].map((text, i) =>
      element("text", { x: x + i * width * parts / 2, y: y + 24 }, text)
    ),
  ]);
}

/** The tints in a row, with some of the heights between them. */
export function key(sheet: Sheet, bands: readonly TintBand[]): Generator<string> {
  const right = sheet.width - MARGIN.side;
  const left = right - KEY.width;
  const y = footOf(sheet);
  const { height } = KEY;
  const width = KEY.width / bands.length;
  const every = Math.ceil(bands.length / KEY.numbers);
  const shore = Math.max(0, bands.findIndex(({ floor }) => floor === 0));
  return group({ id: "key", "font-size": 10, "text-anchor": "middle" }, [
    ...bands.map(({ colour }, i) => element("rect", { x: left + i * width, y, width, height, fill: colour })),
    element("rect", { x: left, y, width: KEY.width, height, fill: "none", stroke: INK.black, "stroke-width": 0.6 }),
    ...bands.flatMap(({ floor }, i) =>
      i > 0 && (i - shore) % every === 0 ? [element("text", { x: left + i * width, y: y + 24 }, numeral(floor))] : []
    ),
  ]);
}
