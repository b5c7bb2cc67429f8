// Growing the veins of one block.
import { allocate } from "../grid/arena.ts";
import { blank, type Grid } from "../grid/grid.ts";
import { read } from "../grid/layer.ts";
import { Random, randomBits } from "../grid/random.ts";
import { type Point, type Rect, square, tilesIn } from "../grid/rect.ts";
import { CAVE } from "../wurm/tiles.ts";
import { allotter, type Allowance, BLOCK, blockAt, type Mineable, type Ore } from "./blocks.ts";

/** This share of an ore's veins in a block lie within `radius` tiles of one place. */
const DISTRICT = { share: 0.6, radius: 44 };
const TRIES = 24;
/** The owner of a tile that no vein may take. */
const BARRED = -1;

/** Lists the tiles that are open, bars the others, and gives how many are listed. */
function listOpen(open: Uint8Array, tiles: Int32Array, owners: Int32Array): number {
  let count = 0;
  for (let i = 0; i < open.length; i++) {
    if (open[i]) tiles[count++] = i;
    else owners[i] = BARRED;
  }
  return count;
}

/** Plain wall, into which veins are laid. If it is smaller than BLOCK, `keepTo` must be called first. */
export class VeinBlock {
  readonly types: Grid<"u8">;
  /** The number of the vein that has each tile, from 1. */
  readonly #owners: Int32Array;
  readonly #veinsMayTouch: boolean;
  /** The tiles that veins may take, if not all. */
  #open?: Int32Array;
  #vein = 0;
  /** No tile before this one is free. */
  #firstFree = 0;

  constructor(rect: Rect, private readonly random: Random, { veinsMayTouch = false } = {}) {
    this.#owners = allocate("i32", tilesIn(rect));
    this.#veinsMayTouch = veinsMayTouch;
    this.types = blank("u8", rect);
    this.types.data.fill(CAVE.wall);
  }

  /** Bars the tiles that are 0 in `open`. */
  keepTo(open: Uint8Array): void {
    const tiles = allocate("i32", open.length, true);
    this.#open = tiles.subarray(0, listOpen(open, tiles, this.#owners));
  }

  /** Gives how many tiles found no place. */
  lay(type: number, { veins, tiles }: Allowance): number {
    const { random } = this;
    const { radius } = DISTRICT;
    const district = this.#open ? this.#anywhere() : {
      x: random.between(radius / 2, BLOCK - radius / 2),
      y: random.between(radius / 2, BLOCK - radius / 2),
    };
    const somewhere = (): Point => {
      if (!random.odds(DISTRICT.share)) return this.#anywhere();
      const { x, y } = random.direction();
      const way = radius * Math.sqrt(random.between(0, 1));
      return { x: Math.round(district.x + way * x), y: Math.round(district.y + way * y) };
    };
    // What a hemmed-in vein cannot take goes to the later ones.
    for (; tiles > 0 && this.#firstFree < this.#owners.length; veins--) {
      const size = veins <= 1 ? tiles : Math.min(tiles, Math.round(tiles / veins * random.between(0.4, 1.6)) || 1);
      this.#vein++;
      tiles -= this.#grow(type, size, somewhere) || this.#pack(type, size);
    }
    return tiles;
  }

  #anywhere(): Point {
    const { random } = this;
    if (!this.#open) return { x: random.whole(0, BLOCK - 1), y: random.whole(0, BLOCK - 1) };
    const i = this.#open[random.whole(0, this.#open.length - 1)];
    return { x: i % this.types.width, y: Math.floor(i / this.types.width) };
  }

  /** Grows a vein of up to `size` tiles, long in one direction, and gives how many it took. */
  #grow(type: number, size: number, somewhere: () => Point): number {
    const { random } = this;
    const strike = random.direction();
    const vein: Point[] = [];
    const claim = (tile: Point): void => {
      if (!this.#fits(type, tile)) return;
      this.#take(type, tile.y * this.types.width + tile.x);
      vein.push(tile);
    };
    for (let tries = 0; tries < TRIES && vein.length === 0; tries++) claim(somewhere());
    for (let tries = 0; tries < TRIES * size && vein.length > 0 && vein.length < size; tries++) {
      // Growing from the newest tiles makes a seam, and not a ball.
      const { x, y } = vein[Math.max(0, vein.length - random.whole(1, 3 + (tries >> 4)))];
      const east = strike.x + random.between(-1.6, 1.6), south = strike.y + random.between(-1.6, 1.6);
      claim(Math.abs(east) > Math.abs(south) ? { x: x + Math.sign(east), y } : { x, y: y + Math.sign(south) });
    }
    return vein.length;
  }

  /** In a block so rich that no vein has room of its own, takes the first free tiles. */
  #pack(type: number, size: number): number {
    let taken = 0;
    for (; taken < size && this.#firstFree < this.#owners.length; this.#firstFree++) {
      if (this.#owners[this.#firstFree] !== 0) continue;
      this.#take(type, this.#firstFree);
      taken++;
    }
    return taken;
  }

  #take(type: number, i: number): void {
    this.types.data[i] = type;
    this.#owners[i] = this.#vein;
  }

  /** Whether a tile is free, and would not run this vein into another of the same ore. */
  #fits(type: number, { x, y }: Point): boolean {
    const { width, height } = this.types;
    if (x < 0 || y < 0 || x >= width || y >= height || this.#owners[y * width + x] !== 0) return false;
    if (this.#veinsMayTouch) return true;
    for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
      for (let i = row * width + Math.max(0, x - 1); i <= row * width + Math.min(width - 1, x + 1); i++) {
        if (this.types.data[i] === type && this.#owners[i] !== this.#vein) return false;
      }
    }
    return true;
  }
}

/** Gives a function for the cave types of the block whose north-west tile is `corner`. */
export function veinLayer(
  ores: Ore[],
  mapSize: number,
  veinSize: number,
  key: number,
  mineable?: Mineable,
): (corner: Point) => Grid<"u8"> {
  const across = mapSize / BLOCK;
  const rooms = mineable?.counts ?? new Array<number>(across * across).fill(BLOCK * BLOCK);
  // The rarest first, while there is most room.
  const sorted = ores.toSorted((a, b) => a.share - b.share);
  const allotters = sorted.map((ore) => allotter(rooms, ore, veinSize, key));
  return (corner) => {
    const index = blockAt(corner, mapSize);
    const block = new VeinBlock({ ...corner, ...square(BLOCK) }, new Random(randomBits(key + 1, corner.x, corner.y)));
    if (rooms[index] === 0) return block.types;
    if (mineable && rooms[index] < BLOCK * BLOCK) block.keepTo(read(mineable.layer, block.types).data);
    sorted.forEach(({ type }, n) => block.lay(type, allotters[n](index)));
    return block.types;
  };
}
