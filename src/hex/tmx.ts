// A hex map for the Tiled editor. Tiled has no heights, so each level is a tile, as each terrain is.
import { escapeXml } from "../base/text.ts";
import { HEX, hexBox, inPixels, marginOf, pageSize, type Sheet } from "./sheet.ts";
import type { TileLayer } from "./tiles.ts";

/** The names of the pictures beside the map. */
export interface TmxPictures {
  tileset: string;
  numbers: string;
}

const PROPERTIES = { levels: 'name="level" type="int"', terrain: 'name="terrain" type="string"' };

function image(name: string, width: number, height: number): string {
  return `  <image source="./${escapeXml(name)}" width="${width}" height="${height}"/>`;
}

/** Each layer's tiles follow those of the one before, and in a layer's data they count from 1. */
function tileLayers({ width, height }: Sheet, layers: TileLayer[]): string[] {
  return layers.flatMap(({ name, cells }, n) => {
    const first = layers.slice(0, n).reduce((count, { tiles }) => count + tiles.length, 1);
    const row = (y: number): string => cells.subarray(y * width, (y + 1) * width).map((tile) => first + tile).join(",");
    return [
      ` <layer id="${n + 1}" name="${name}" width="${width}" height="${height}">`,
      '  <data encoding="csv">',
      Array.from({ length: height }, (_, y) => row(y)).join(",\n"),
      "</data>",
      " </layer>",
    ];
  });
}

function numbersLayers(sheet: Sheet, id: number, picture: string): string[] {
  const margin = marginOf(sheet) * sheet.scale;
  const { width, height } = inPixels(pageSize(sheet), sheet);
  return [
    ` <imagelayer id="${id}" name="numbers" offsetx="${-margin}" offsety="${-margin}">`,
    image(picture, width, height),
    " </imagelayer>",
    // Tiled draws only as far beyond a map as some layer is moved, so an empty one makes room for the far margins.
    ...margin > 0 ? [` <objectgroup id="${id + 1}" name="margin" offsetx="${margin}" offsety="${margin}"/>`] : [],
  ];
}

export function tmxOf(sheet: Sheet, layers: TileLayer[], pictures: TmxPictures): string {
  const { width, height, orientation, numbers, scale } = sheet;
  const box = inPixels(hexBox(sheet), sheet);
  const tile = `tilewidth="${box.width}" tileheight="${box.height}"`;
  const properties = layers.flatMap(({ name, values }) =>
    values.map((value) => `${PROPERTIES[name]} value="${value}"`)
  );
  const count = properties.length;
  const stagger = `staggeraxis="${orientation === "flat" ? "x" : "y"}" staggerindex="odd"`;
  const nextId = layers.length + (numbers ? 3 : 1);
  const numbered = numbersLayers(sheet, layers.length + 1, pictures.numbers);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<map version="1.8" orientation="hexagonal" renderorder="right-down" width="${width}" height="${height}" ${tile} ` +
    `infinite="0" hexsidelength="${HEX.side * scale}" ${stagger} nextlayerid="${nextId}" nextobjectid="1">`,
    ` <tileset firstgid="1" name="levels" ${tile} tilecount="${count}" columns="${count}">`,
    image(pictures.tileset, count * box.width, box.height),
    ...properties.map((property, n) => `  <tile id="${n}"><properties><property ${property}/></properties></tile>`),
    " </tileset>",
    // A margin is the paper that the hexes lie on.
    ...numbers === "margin" ? numbered : [],
    ...tileLayers(sheet, layers),
    ...numbers === "hex" ? numbered : [],
    "</map>\n",
  ].join("\n");
}
