// Moves the ground for a portal and its approach, slopes the sides, and gives each tile that has moved a type to suit.
import { bears } from "../../cover/bearing.ts";
import type { Ground } from "../../cover/ground.ts";
import { chance } from "../../grid/random.ts";
import { heightOf, tileWord, typeOf, withHeight } from "../../wurm/mesh.ts";
import { GROUND, typeSet } from "../../wurm/tiles.ts";
import { AROUND, cornersOf, lengthOfStep, tilesAt, xOf, yOf } from "./keys.ts";
import { cornersIn, type Mouth } from "./portal.ts";
import { SOIL } from "./rules.ts";
import type { Site } from "./site.ts";

/** How far the side of a cutting or a bank rises in a tile. */
const BATTER = { shore: 16, bank: 22, soil: 32, rock: 70 };
/** On a hill that is steeper still, the depth of a cut or fill dies out by this much in a tile. */
const FADE = 24;
/** A shore's gentle slope reaches this height. */
const SHORE = 0;
/** Bare ground that spans more is cliff. */
const CLIFF_SPAN = 110;
/** A plant is felled if its ground moves by more. */
const UPROOTING = 8;

const COVERS: number[] = [GROUND.grass, GROUND.steppe, GROUND.tundra, GROUND.sand, GROUND.snow, GROUND.moss];
const IS_COVER = typeSet((_, id) => COVERS.includes(id));
const IS_BARE = typeSet((_, id) => id === GROUND.rock || id === GROUND.cliff);
const IS_ROOTED = typeSet(({ kind }) => kind === "tree" || kind === "bush");

export class Earthworks {
  /** The surface as it was, for each corner that has been touched. */
  readonly #was = new Map<number, number>();
  /** The corners that have been given a height, which no slope may then change. */
  readonly fixed = new Set<number>();

  /** `key` is for random numbers. */
  constructor(private readonly site: Site, private readonly key: number) {}

  /** Gives corners their heights, and slopes the ground round them. */
  shape(heights: ReadonlyMap<number, number>): void {
    for (const [corner, height] of heights) {
      this.fixed.add(corner);
      this.#move(corner, height);
    }
    this.#slope([...heights.keys()], -1);
    this.#slope([...heights.keys()], 1);
  }

  /** Puts soil under corners that are to be paved. */
  bed(corners: Iterable<number>): void {
    const { site } = this;
    for (const corner of corners) {
      if (!site.isHeld(corner)) this.#setRock(corner, Math.min(site.rockHeight(corner), site.height(corner) - SOIL));
    }
  }

  /** Strips the soil from a portal's lip and face, and raggedly from the hill round them. */
  bare(mouth: Mouth, wings: number): void {
    const { site } = this;
    const isPicked = (corner: number): boolean => chance(this.key, xOf(corner), yOf(corner)) < 0.6;
    const outcrop = [...cornersIn(mouth, 0, 2, wings), ...cornersIn(mouth, 0, 3, 2 * wings).filter(isPicked)];
    for (const corner of outcrop) if (!site.isHeld(corner)) this.#setRock(corner, site.height(corner));
  }

  /** Call it once the ground is still. */
  cover(): void {
    for (const tile of new Set([...this.#was.keys()].flatMap(tilesAt))) this.lay(tile, this.#typeFor(tile));
  }

  lay(tile: number, type: number): void {
    const { top, resources } = this.site;
    if (typeOf(top.get(tile)) === type) return;
    top.set(tile, tileWord(type, 0, heightOf(top.get(tile))));
    resources.set(tile, resources.get(tile) & ~0xffff);
  }

  /** By how much the surface has moved. */
  moved(corner: number): number {
    return Math.abs(this.site.height(corner) - this.#before(corner));
  }

  #before(corner: number): number {
    return this.#was.get(corner) ?? this.site.height(corner);
  }

  #setRock(corner: number, height: number): void {
    const { rock } = this.site;
    if (height === heightOf(rock.get(corner))) return;
    this.#was.set(corner, this.#before(corner));
    rock.set(corner, withHeight(rock.get(corner), height));
  }

  /** Bare rock stays bare when it is built up. */
  #move(corner: number, height: number): void {
    const { site } = this;
    if (height === site.height(corner)) return;
    const rock = site.rockHeight(corner);
    this.#was.set(corner, this.#before(corner));
    this.#setRock(corner, rock === site.height(corner) ? height : Math.min(rock, height));
    site.top.set(corner, withHeight(site.top.get(corner), height));
  }

  /** The highest that the side of a cutting can be, a step from a corner of this height. */
  #sideOfCut(height: number, corner: number, length: number): number {
    if (height < SHORE && this.site.rockHeight(corner) < SHORE) return height + BATTER.shore * length;
    const inRock = Math.min(this.site.rockHeight(corner), height + BATTER.rock * length);
    return Math.max(height + BATTER.soil * length, inRock);
  }

  /** Cuts the ground back from the corners if `sign` is 1, and banks it up to them if it is −1. No water is filled. */
  #slope(corners: number[], sign: number): void {
    const { site } = this;
    const waiting = new Set(corners);
    for (const from of waiting) {
      waiting.delete(from);
      const height = site.height(from);
      for (const step of AROUND) {
        const corner = from + step, length = lengthOfStep(step);
        const side = sign > 0 ? this.#sideOfCut(height, corner, length) : height - BATTER.bank * length;
        const faded = height + this.#before(corner) - this.#before(from) + sign * FADE * length;
        const limit = Math.round(sign > 0 ? Math.max(side, faded) : Math.min(side, faded));
        if (sign * (site.height(corner) - limit) <= 0 || this.fixed.has(corner) || site.isHeld(corner)) continue;
        if (sign < 0 && site.height(corner) < 0) continue;
        this.#move(corner, limit);
        waiting.add(corner);
      }
    }
  }

  #typeFor(tile: number): number {
    const { site } = this;
    const corners = cornersOf(tile);
    const surface = Int32Array.from(corners, (corner) => site.height(corner));
    const rock = Int32Array.from(corners, (corner) => site.rockHeight(corner));
    const type = typeOf(site.top.get(tile));
    if (type === GROUND.lava) return type;
    if (surface.every((height, k) => height === rock[k])) {
      return type === GROUND.cliff || site.highest(tile) - site.lowest(tile) > CLIFF_SPAN ? GROUND.cliff : GROUND.rock;
    }
    const isBorne = (each: number): boolean => bears({ surface, rock, width: 2 } as Ground, 0, each);
    const isFelled = IS_ROOTED[type] && corners.some((corner) => this.moved(corner) > UPROOTING);
    if (!IS_BARE[type] && !isFelled && isBorne(type)) return type;
    const near = AROUND.map((step) => typeOf(site.top.get(tile + step))).filter((each) => IS_COVER[each]);
    return [...near, ...isFelled ? [GROUND.grass] : []].find(isBorne) ?? GROUND.dirt;
  }
}
