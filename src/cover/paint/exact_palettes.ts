// The colours of exact ground and cave pictures, which have one for every type that a played world can hold.
// Users keep such pictures, so a colour may be added but never changed.
import { CAVE, GROUND, IS_CAVE, IS_SURFACE, TILE_TYPES, tileName } from "../../wurm/tiles.ts";
import { FULL_PALETTE, paintOfFlower, type Swatch } from "./palette.ts";

/** A type with no colour in any palette gets one of these, with its number in the blue channel. */
const OWN_COLOURS = { ground: 0xb05000, cave: 0x50b000 };

/** In a paint layer these types' numbers mean no paint, any tree and any bush, so unused numbers stand in for them. */
const STAND_INS = new Map<number, number>([[GROUND.hole, 177], [GROUND.tree, 178], [GROUND.bush, 179]]);
export const TYPE_OF_STAND_IN = new Map(STAND_INS.entries().map(([type, standIn]) => [standIn, type]));

/** What a paint layer holds for just this type. */
function paintOfType(type: number): number {
  return STAND_INS.get(type) ?? type;
}

/** Adds a colour of our own for each of `types` that has none. */
function completed(palette: readonly Swatch[], types: Uint8Array, base: number): Swatch[] {
  const own = TILE_TYPES.keys().filter((id) => types[id])
    .map((id) => ({ colour: base + id, name: tileName(id), type: paintOfType(id) }))
    .filter(({ type }) => !palette.some((swatch) => swatch.type === type));
  return [...palette, ...own];
}

// deno-fmt-ignore
const CAVE_COLOURS: Partial<Record<keyof typeof CAVE, number>> = {
  // WurmMapUploader's.
  wall: 0x7f7f7f, reinforcedWall: 0x404040, lavaWall: 0xd7331e, marble: 0xeeeeee, slate: 0x1e1e1e,
  gold: 0xffd800, silver: 0xa5a5a5, iron: 0x2e2015, copper: 0x3e746b, lead: 0x55544e, zinc: 0x687d86, tin: 0x293a0c,
  adamantine: 0x293a7a, glimmersteel: 0xc8c8c8,
  // Ours, for those that are common enough to need telling apart by eye.
  floor: 0xf0b4b4, exit: 0xff00c8, sandstone: 0xd2a05a, rockSalt: 0xb4e6f0,
};

export const GROUND_PALETTE: readonly Swatch[] = completed(FULL_PALETTE, IS_SURFACE, OWN_COLOURS.ground);

export const CAVE_PALETTE: readonly Swatch[] = completed(
  Object.entries(CAVE_COLOURS).map(([key, colour]) => {
    const type = CAVE[key as keyof typeof CAVE];
    return { colour, type, name: tileName(type) };
  }),
  IS_CAVE,
  OWN_COLOURS.cave,
);

/** A paint may have several colours. The last is taken, which is WurmMapUploader's if that tool has one. */
function colourIn(palette: readonly Swatch[], paint: number): number | undefined {
  return palette.findLast(({ type }) => type === paint)?.colour;
}

/** A type that does not belong in the picture gets a colour that is in no palette, so that reading it back says so. */
function coloursByType(palette: readonly Swatch[], types: Uint8Array, base: number): Int32Array {
  return Int32Array.from(types, (belongs, id) => belongs ? colourIn(palette, paintOfType(id))! : base + id);
}

/** The colours to write, by tile type, and for grass by its flower. */
export const GROUND_COLOUR_OF = coloursByType(GROUND_PALETTE, IS_SURFACE, OWN_COLOURS.ground);
export const CAVE_COLOUR_OF = coloursByType(CAVE_PALETTE, IS_CAVE, OWN_COLOURS.cave);
export const GRASS_COLOUR_OF = new Int32Array(16).map((_, flower) =>
  colourIn(GROUND_PALETTE, flower ? paintOfFlower(flower) : GROUND.grass)!
);
