// The colours of a paint file, and of the template that it is painted over.
import { channels } from "../base/colour.ts";
import { DRAWN_RIVER } from "../terrain/rivers/river.ts";
import { GROUND } from "../wurm/tiles.ts";

export const PALETTE: readonly { colour: number; name: string; type: number }[] = [
  { colour: 0xffffff, name: "snow", type: GROUND.snow },
  { colour: 0xcccccc, name: "tundra", type: GROUND.tundra },
  { colour: 0xffff00, name: "sand", type: GROUND.sand },
  { colour: 0x66ff66, name: "grass", type: GROUND.grass },
  { colour: 0x009900, name: "any tree", type: GROUND.tree },
  { colour: 0x33ff33, name: "any bush", type: GROUND.bush },
  { colour: 0x00ff00, name: "steppe", type: GROUND.steppe },
  { colour: 0xffcc99, name: "dirt", type: GROUND.dirt },
  { colour: 0xcc9966, name: "packed dirt", type: GROUND.packedDirt },
  { colour: 0x999999, name: "clay", type: GROUND.clay },
  { colour: 0x663300, name: "peat", type: GROUND.peat },
  { colour: 0x333333, name: "tar", type: GROUND.tar },
  { colour: 0x99ff00, name: "moss", type: GROUND.moss },
  { colour: 0x00ff99, name: "marsh", type: GROUND.marsh },
  { colour: 0xff00ff, name: "mycelium", type: GROUND.mycelium },
  { colour: 0xff9900, name: "lava", type: GROUND.lava },
  { colour: 0x0000ff, name: "river", type: DRAWN_RIVER },
];

export const TEMPLATE_SHADES = 9;
const shades = (darkest: number): number[] => Array.from({ length: TEMPLATE_SHADES }, (_, i) => darkest + i * 0x090909);

/** Users keep paint files made from these, so a colour may be added but never changed. */
export const TEMPLATE = {
  paintable: shades(0x8b9a79),
  unpaintable: shades(0x5b4d56),
  marshOnly: 0x9cc3d5,
  water: 0x5f7fa3,
};
export const TEMPLATE_COLOURS: readonly number[] = Object.values(TEMPLATE).flat();

/** The palette as a .gpl file, which GIMP, Krita and Inkscape load. */
export function gimpPalette(): string {
  const rows = PALETTE.map(({ colour, name }) =>
    `${channels(colour).map((c) => String(c).padStart(3)).join(" ")}\t${name}`
  );
  return ["GIMP Palette", "Name: Terrane biomes", "Columns: 4", "#", ...rows, ""].join("\n");
}
