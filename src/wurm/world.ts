// A world as scripts see it: a typed array for each field, one entry a tile, row by row. Together the fields hold every
// bit of the mesh files' words. Those that only play changes may be left out, and are then as in a new world.
import { InputError } from "../base/errors.ts";
import { isPlainObject, shown } from "../base/shown.ts";
import { inBands } from "../grid/arena.ts";
import { blank } from "../grid/grid.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { type Rect, type Size, tilesIn, whole } from "../grid/rect.ts";
import { heightOf, isMeshSize, MESH_FILES, type Meshes, type MeshName, SOLID_CAVE_HEIGHT, withHeight } from "./mesh.ts";
import { GROUND, TILE_TYPES } from "./tiles.ts";

/** Heights are those of each tile's north-west corner, in units of 0.1 m above the water. */
export interface Surface extends Size {
  heights: Int16Array;
  rockHeights: Int16Array;
  /** Tile types; see `tileName`. */
  types: Uint8Array;
  /** Each tile's data byte: a flower, or a plant's age. */
  data: Uint8Array;
  /** The type and data bytes of rock_layer.map. Default: rock, and 0. */
  rockTypes?: Uint8Array;
  rockData?: Uint8Array;
  /** A door's strength, a tree's damage or a field's tending. Default 0. */
  condition?: Uint16Array;
  /** The words of flags.map, such as whether a tile can be foraged. Default 0. */
  flags?: Uint32Array;
}

export interface Caves extends Size {
  caveTypes: Uint8Array;
  /** How many times each cave tile can be mined. */
  miningActions: Uint16Array;
  /** The height of the cave's floor at the north-west corner. Default −100, which means that nobody has dug there. */
  caveFloors?: Int16Array;
  /** How far the ceiling is above that floor. Default 0. */
  caveCeilings?: Uint8Array;
}

export type World = Surface & Caves;

type FieldName = Exclude<keyof World, keyof Size>;
type Values = Required<World>[FieldName];
type Layers = Partial<Record<MeshName, Layer<"i32">>>;

/** Where a field lies in a mesh file's word. It is as wide as its array's entries. */
interface Field {
  mesh: MeshName;
  shift: number;
  array: { new (length: number): Values; BYTES_PER_ELEMENT: number };
  /** Its value in a new world, if a script may leave it out. */
  fresh?: number;
}

const SURFACE_FIELDS: Record<Exclude<keyof Surface, keyof Size>, Field> = {
  heights: { mesh: "top", shift: 0, array: Int16Array },
  rockHeights: { mesh: "rock", shift: 0, array: Int16Array },
  types: { mesh: "top", shift: 24, array: Uint8Array },
  data: { mesh: "top", shift: 16, array: Uint8Array },
  rockTypes: { mesh: "rock", shift: 24, array: Uint8Array, fresh: GROUND.rock },
  rockData: { mesh: "rock", shift: 16, array: Uint8Array, fresh: 0 },
  condition: { mesh: "resources", shift: 0, array: Uint16Array, fresh: 0 },
  flags: { mesh: "flags", shift: 0, array: Uint32Array, fresh: 0 },
};

const CAVE_FIELDS: Record<Exclude<keyof Caves, keyof Size>, Field> = {
  caveTypes: { mesh: "cave", shift: 24, array: Uint8Array },
  miningActions: { mesh: "resources", shift: 16, array: Uint16Array },
  caveFloors: { mesh: "cave", shift: 0, array: Int16Array, fresh: SOLID_CAVE_HEIGHT },
  caveCeilings: { mesh: "cave", shift: 16, array: Uint8Array, fresh: 0 },
};

const FIELDS = Object.entries({ ...SURFACE_FIELDS, ...CAVE_FIELDS }) as [FieldName, Field][];

/** A field whose layer is missing is all 0. */
function readField(layers: Layers, rect: Rect, { mesh, shift, array }: Field): Values {
  const values = new array(tilesIn(rect));
  const layer = layers[mesh];
  // The array drops the bits above its own.
  if (layer) inBands(rect, (band, first) => values.set(shifted(read(layer, band).data, shift), first));
  return values;
}

function shifted(words: Int32Array, shift: number): Int32Array {
  for (let i = 0; i < words.length; i++) words[i] >>= shift;
  return words;
}

function readFields(layers: Layers, rect: Rect, fields: Record<string, Field>): Size {
  const arrays = Object.entries(fields).map(([name, field]) => [name, readField(layers, rect, field)]);
  return { width: rect.width, height: rect.height, ...Object.fromEntries(arrays) };
}

export function readSurface(
  layers: Layers & Pick<Meshes, "top" | "rock">,
  rect: Rect = whole(layers.top),
): Required<Surface> {
  return readFields(layers, rect, SURFACE_FIELDS) as Required<Surface>;
}

export function readCaves(
  layers: Pick<Meshes, "cave" | "resources">,
  rect: Rect = whole(layers.cave),
): Required<Caves> {
  return readFields(layers, rect, CAVE_FIELDS) as Required<Caves>;
}

/** Throws an InputError unless the mesh files can hold `world`, and the game knows its types. */
export function checkWorld(world: World): void {
  if (!isPlainObject(world)) {
    throw new InputError(`world must be a World, as generate() and openWorld().read() give, got ${shown(world)}`);
  }
  const { width, height } = world;
  if (width !== height || !isMeshSize(width)) {
    throw new InputError(
      `a world must be square, and a power of two from 256 to 32768 a side, got ${width} × ${height}`,
    );
  }
  const problems = FIELDS.flatMap(([name, field]) => {
    const problem = problemWith(world[name], field, width);
    return problem ? `world.${name} ${problem}` : [];
  });
  if (problems.length > 0) throw new InputError(problems);
}

function problemWith(values: Values | undefined, field: Field, size: number): string | undefined {
  const { mesh, shift, array, fresh } = field;
  if (values === undefined && fresh !== undefined) return undefined;
  if (values?.length !== size * size) {
    return `must be ${size * size} long, one entry for each tile of ${size} × ${size}, got ${values?.length}`;
  }
  const first = (isBad: (value: number) => boolean): string | undefined => {
    const i = values.findIndex(isBad);
    return i < 0 ? undefined : `has ${values[i]} at (${i % size}, ${Math.floor(i / size)})`;
  };
  // Another kind of array will do, as long as no value changes by more than its fraction on the way in.
  const probe = new array(1);
  const overflows = (value: number): boolean => {
    probe[0] = value;
    return probe[0] !== Math.trunc(value);
  };
  const overflow = values.constructor !== array && first(overflows);
  if (overflow) return `${overflow}, which does not fit in its ${probe.constructor.name}`;
  const unknown = shift === 24 && mesh !== "rock" && first((type) => !TILE_TYPES[type]);
  return unknown ? `${unknown}, which is not a tile type of the game` : undefined;
}

/** Fills new mesh files. Returns on how many tiles the rock had to be lowered to the surface. */
export function writeWorld(meshes: Required<Layers>, world: World): number {
  let lowered = 0;
  for (const mesh of Object.keys(MESH_FILES) as MeshName[]) {
    inBands(whole(world), (band, first) => {
      const grid = blank("i32", band);
      for (const [name, field] of FIELDS) if (field.mesh === mesh) pack(grid.data, world[name], first, field);
      if (mesh === "rock") lowered += lowerRock(grid.data, world.heights, first);
      // A new file is zeros already, and they take no room until they are written.
      if (grid.data.some(Boolean)) write(meshes[mesh], grid);
    });
  }
  return lowered;
}

function pack(words: Int32Array, values: Values | undefined, first: number, { shift, array, fresh = 0 }: Field): void {
  const mask = 2 ** (8 * array.BYTES_PER_ELEMENT) - 1;
  for (let i = 0; i < words.length; i++) words[i] |= ((values ? values[first + i] : fresh) & mask) << shift;
}

/** A script that lowers the surface has dug into the rock: no file may have the surface below it. */
function lowerRock(words: Int32Array, heights: Int16Array, first: number): number {
  let count = 0;
  for (let i = 0; i < words.length; i++) {
    const surface = Math.trunc(heights[first + i]);
    if (heightOf(words[i]) <= surface) continue;
    words[i] = withHeight(words[i], surface);
    count++;
  }
  return count;
}
