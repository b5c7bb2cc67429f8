// What the site's search box finds: a name, a tile's coordinates, or a square of the grid.
import { holds, type Point, square, whole } from "../grid/rect.ts";
import type { Annotations, Landmark } from "./annotations.ts";

/** A bare tile has no name. */
export interface Place extends Point, Partial<Pick<Landmark, "name" | "area">> {
  kind?: Landmark["kind"] | "square";
}

/** What Unicode does not take apart into a plain letter and an accent. */
// deno-fmt-ignore
const PLAIN: Record<string, string> = {
  ł: "l", ø: "o", đ: "d", ð: "d", ħ: "h", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th", ς: "σ", "’": "'",
};

function plain(text: string): string {
  const bare = text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "");
  return bare.replace(/./gu, (letter) => PLAIN[letter] ?? letter).replace(/\s+/g, " ").trim();
}

/** A square's name, such as B3. A tile that a line crosses is in the square that has its middle. */
export function squareOf({ x, y }: Point, { size, columns }: Annotations): string {
  const indexOf = (at: number): number => Math.floor((at + 0.5) * columns.length / size);
  return columns[indexOf(x)] + (indexOf(y) + 1);
}

/** The square, and then the landmarks in it. */
function inSquare(text: string, map: Annotations): Place[] {
  const [, letter = "", number] = /^([a-z])[ -]?(\d+)$/.exec(text) ?? [];
  const column = map.columns.indexOf(letter.toUpperCase());
  const row = Number(number) - 1;
  if (column < 0 || row < 0 || row >= map.columns.length) return [];
  const side = map.size / map.columns.length;
  const area = { x: column * side, y: row * side, ...square(side) };
  const middle = { x: Math.floor(area.x + side / 2), y: Math.floor(area.y + side / 2) };
  const name = squareOf(middle, map);
  const within = map.landmarks.filter((landmark) => squareOf(landmark, map) === name);
  return [{ kind: "square", name: `Square ${name}`, ...middle, area }, ...within];
}

/** Neither case nor accents count. With no text, it gives every landmark. */
export function search(query: string, map: Annotations): Place[] {
  const text = plain(query);
  const [, x, y] = /^(\d+)[ ,]+(\d+)$/.exec(text) ?? [];
  const tile = { x: Number(x), y: Number(y) };
  const named = map.landmarks.filter(({ name }) => plain(name).includes(text));
  return [...new Set([...holds(whole(square(map.size)), tile) ? [tile] : [], ...inSquare(text, map), ...named])];
}
