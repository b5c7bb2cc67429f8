// The poster as SVG: the ground, under a lettered grid and the landmarks, with a title above and a scale below.
import { hex } from "../base/colour.ts";
import { roundNumberFrom } from "../base/numbers.ts";
import { type Attributes, element, group, openTag, short } from "../base/svg.ts";
import { counted } from "../base/text.ts";
import { grow, type Point, square, whole } from "../grid/rect.ts";
import { METRES } from "../heights/field.ts";
import type { Annotations, Landmark, Side } from "./annotations.ts";
import { arrangeNames, boxOf, leaderOf, LETTER_HEIGHTS, pixelOf, widthOf, type Zoom } from "./lettering.ts";

/** All lengths are in pixels, from the map's north-west corner. */
export const MAP_SIDE = 2048;
const MARGIN = { top: 270, side: 120, bottom: 250 };
/** The whole poster. */
export const PAPER = {
  x: -MARGIN.side,
  y: -MARGIN.top,
  width: MAP_SIDE + 2 * MARGIN.side,
  height: MAP_SIDE + MARGIN.top + MARGIN.bottom,
};
export const PAPER_COLOUR = 0xf6efdd;
/** The band around the map that holds the grid's letters and numbers. */
const BAND = 48;
/** The line along which the scale bar, the facts and the north arrow stand. */
const FOOT = MAP_SIDE + BAND + 104;
const LETTER = 28;

const INK = { dark: "#2b2620", light: "#fffdf5", spawn: "#ffd54a", work: "#e6d2ff", deed: "#ff8a65" };

const FACE = { "font-family": "Alegreya, Georgia, serif", "font-weight": 700, "text-anchor": "middle", fill: INK.dark };
/** A dark edge, so that a name can be read on snow. */
const HALO = {
  stroke: INK.dark,
  "stroke-width": 6,
  "stroke-opacity": 0.8,
  "stroke-linejoin": "round",
  "paint-order": "stroke",
};

const NAME_STYLES: Record<Landmark["kind"], Attributes> = {
  spawn: { fill: INK.spawn },
  label: { fill: INK.light, "font-style": "italic" },
  work: { fill: INK.work },
  deed: { fill: INK.light },
};

/** The text-anchor of a name beside its tile, and how far along the name that is. */
const ANCHORS: Partial<Record<Side, [string, number]>> = { right: ["start", 0], left: ["end", 1] };

function* grid({ columns }: Annotations): Generator<string> {
  const cell = MAP_SIDE / columns.length;
  const d = columns.slice(1).map((_, i) => short((i + 1) * cell))
    .map((at) => `M${at} ${-BAND}v${MAP_SIDE + 2 * BAND}M${-BAND} ${at}h${MAP_SIDE + 2 * BAND}`).join("");
  // Dark for pale ground and for the band, and light for the sea.
  yield element("path", { d, stroke: INK.dark, "stroke-width": 3, "stroke-opacity": 0.25 });
  yield element("path", { d, stroke: INK.light, "stroke-width": 1.2, "stroke-opacity": 0.5 });
  const names = columns.flatMap((letter, i) =>
    [-BAND / 2, MAP_SIDE + BAND / 2].flatMap((edge) => [
      element("text", { x: (i + 0.5) * cell, y: edge + 10 }, letter),
      element("text", { x: edge, y: (i + 0.5) * cell + 8 }, String(i + 1)),
    ])
  );
  yield* group({ id: "grid-names", "font-size": 32 }, names);
}

function border(): Generator<string> {
  const map = whole(square(MAP_SIDE));
  return group({ id: "border", fill: "none", stroke: INK.dark }, [
    element("rect", { ...map, "stroke-width": 2 }),
    element("rect", { ...grow(map, BAND), "stroke-width": 2 }),
    element("rect", { ...grow(map, BAND + 9), "stroke-width": 6 }),
  ]);
}

function star({ x, y }: Point): string {
  const points = Array.from({ length: 10 }, (_, i) => {
    const radius = (i % 2 ? 0.34 : 0.8) * LETTER;
    return [x + radius * Math.sin(i * Math.PI / 5), y - radius * Math.cos(i * Math.PI / 5)].map(short);
  });
  return element("polygon", { points: points.join(" "), fill: INK.spawn, stroke: INK.dark, "stroke-width": 2.5 });
}

/** A broken line, with a ring at each end. */
function route(course: readonly Point[], { tile }: Zoom): string {
  const points = course.map(({ x, y }) => `${short(x * tile)},${short(y * tile)}`).join(" ");
  const line = (paint: Attributes): string =>
    element("polyline", { points, fill: "none", "stroke-linejoin": "round", ...paint });
  const rings = [...new Set([course[0], course.at(-1)!])].map(({ x, y }) =>
    element("circle", { cx: x * tile, cy: y * tile, r: 5, fill: INK.dark, stroke: INK.work, "stroke-width": 3 })
  );
  return line({ stroke: INK.dark, "stroke-width": 8, "stroke-opacity": 0.6 }) +
    line({ stroke: INK.work, "stroke-width": 4, "stroke-dasharray": "10 7" }) + rings.join("");
}

function symbol(landmark: Landmark, scale: Zoom): string {
  const { kind, area, course } = landmark;
  if (course) return route(course, scale);
  if (!area) return kind === "spawn" ? star(pixelOf(landmark, scale)) : "";
  const [x, y, width, height] = [area.x, area.y, area.width, area.height].map((tiles) => tiles * scale.tile);
  const paint = { fill: INK.deed, "fill-opacity": 0.35, stroke: INK.deed, "stroke-width": 3 };
  return element("rect", { x, y, width, height, ...paint });
}

/** A name's true width is not known, so it is held by the end that is nearest to its tile. */
function name(landmark: Landmark, side: Side, scale: Zoom): string {
  const { x, y, width, height } = boxOf(landmark, side, scale);
  const [anchor, along] = ANCHORS[side] ?? ["middle", 0.5];
  const place = { x: x + along * width, y: y + 0.78 * height, "text-anchor": anchor };
  const size = LETTER_HEIGHTS[landmark.kind] * LETTER;
  return element("text", { ...place, "font-size": size, ...NAME_STYLES[landmark.kind] }, landmark.name);
}

/** With a dot on the place. */
function leader([from, to]: [Point, Point]): string {
  const line = (stroke: string, width: number): string =>
    element("line", { x1: from.x, y1: from.y, x2: to.x, y2: to.y, stroke, "stroke-width": width });
  const dot = element("circle", { cx: from.x, cy: from.y, r: 5, fill: INK.light, stroke: INK.dark, "stroke-width": 2 });
  return line(INK.dark, 6) + line(INK.light, 2.5) + dot;
}

function distanceOf(metres: number): string {
  return metres < 1000 ? `${metres} m` : `${Number((metres / 1000).toFixed(1))} km`;
}

function scaleBar({ size }: Annotations): Generator<string> {
  const metres = roundNumberFrom(size * METRES.world.cell / 9);
  const length = MAP_SIDE * metres / METRES.world.cell / size;
  const parts = Array.from({ length: 4 }, (_, i) => {
    const paint = { fill: i % 2 ? INK.light : INK.dark, stroke: INK.dark, "stroke-width": 2 };
    return element("rect", { x: i * length / 4, y: FOOT - 8, width: length / 4, height: 14, ...paint });
  });
  const ends = (y: number, last: string): string[] =>
    ["0", last].map((text, i) => element("text", { x: i * length, y }, text));
  const tiles = counted(metres / METRES.world.cell, "tile");
  const figures = [...ends(FOOT - 22, distanceOf(metres)), ...ends(FOOT + 38, tiles)];
  return group({ id: "scale", "font-size": 30 }, [...parts, ...figures]);
}

function northArrow(): Generator<string> {
  const outline = { stroke: INK.dark, "stroke-width": 2, "stroke-linejoin": "round" };
  return group({ id: "north", transform: `translate(${MAP_SIDE - 10} ${FOOT + 16})` }, [
    element("path", { d: "M0-44L-22 40L0 22z", fill: INK.dark, ...outline }),
    element("path", { d: "M0-44L22 40L0 22z", fill: INK.light, ...outline }),
    element("text", { y: -54, "font-size": 38 }, "N"),
  ]);
}

function facts({ size, columns }: Annotations): Generator<string> {
  const x = MAP_SIDE / 2;
  const cell = counted(Math.round(size / columns.length), "tile");
  return group({ id: "facts", "font-size": 32, "font-style": "italic" }, [
    element("text", { x, y: FOOT - 8 }, `${size} × ${size} tiles, ${distanceOf(size * METRES.world.cell)} a side`),
    element("text", { x, y: FOOT + 34 }, `A square is ${size % columns.length ? "about " : ""}${cell} across`),
  ]);
}

/** All that is printed on the paper and the ground, and the landmarks whose names had no room. */
export function drawInk(annotations: Annotations): { ink: string; unnamed: Landmark[] } {
  const { title, size, landmarks } = annotations;
  const scale = { tile: MAP_SIDE / size, letter: LETTER };
  const sides = arrangeNames(landmarks, scale, whole(square(MAP_SIDE)));
  const names = landmarks.flatMap((landmark, i) => sides[i] ? [name(landmark, sides[i], scale)] : []);
  const leaders = landmarks.map((landmark, i) => sides[i] && leaderOf(landmark, sides[i], scale));
  const heading = { x: MAP_SIDE / 2, y: -BAND - 62, "font-size": Math.min(132, MAP_SIDE / widthOf(title)) };
  const ink = [
    ...grid(annotations),
    ...border(),
    ...group({ id: "symbols" }, landmarks.toReversed().map((landmark) => symbol(landmark, scale))),
    ...group({ id: "leaders" }, leaders.flatMap((ends) => ends ? [leader(ends)] : [])),
    ...group({ id: "names", ...HALO }, names),
    element("text", { id: "title", ...heading }, title),
    ...scaleBar(annotations),
    ...facts(annotations),
    ...northArrow(),
  ].join("");
  return { ink, unnamed: landmarks.filter((_, i) => !sides[i]) };
}

/** The paper, and on it a PNG of the whole map. */
export function drawGround(png: Uint8Array): string {
  const href = `data:image/png;base64,${png.toBase64()}`;
  return element("rect", { ...PAPER, fill: `#${hex(PAPER_COLOUR)}` }) + element("image", { ...square(MAP_SIDE), href });
}

export function posterSvg(contents: string): string {
  const { x, y, width, height } = PAPER;
  const sheet = { xmlns: "http://www.w3.org/2000/svg", width, height, viewBox: `${x} ${y} ${width} ${height}` };
  return `${openTag("svg", { ...sheet, ...FACE })}\n${contents}</svg>\n`;
}
