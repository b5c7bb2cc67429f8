// The starter area: level, open ground with dirt to dig, which fades into the land round it and leaves water alone.
import { clamp, smoothstep } from "../../base/numbers.ts";
import { type Grid, indexIn } from "../../grid/grid.ts";
import { read, write } from "../../grid/layer.ts";
import { chance, Random, randomBits } from "../../grid/random.ts";
import { distance, type Point } from "../../grid/rect.ts";
import { heightOf, type Meshes, tileWord, typeOf, withHeight } from "../../wurm/mesh.ts";
import { GROUND, IS_PLANT } from "../../wurm/tiles.ts";
import { IS_FIRM, LOWEST_SITE, PAD_REACH } from "../playability/sites.ts";
import { around, commonest, disc, pointAt, walkFrom, waysToWater } from "./surroundings.ts";

/** The least depth of dirt. Under dry ground it leaves the rock high enough to mine. */
const DIRT = 20;
/** The soft edge is a tile wide for each `rise` that it has to make up, within limits. */
const EDGE = { rise: 6, least: 6, most: 40 };
/** The outline bulges outward by up to a share of the radius, so that it is no circle. */
const BULGE = 0.3;
/** The ground gives way to a shore, or to another clearing, over at most this many tiles. */
export const BANK = 8;
/** Many tiles may be tried as a clearing's middle, so each is judged by only this many samples along a radius. */
const SAMPLES_OUT = 8;
/** No corner of a spawn point's pad is farther from it. */
const PAD_RADIUS = (PAD_REACH + 1) * Math.SQRT2;

/** What a clearing is covered with: whichever of these is commonest there. */
export const OPEN_GROUND = [
  GROUND.grass,
  GROUND.steppe,
  GROUND.tundra,
  GROUND.sand,
  GROUND.snow,
  GROUND.moss,
  GROUND.dirt,
] as const;

/** Its middle is a spawn point. */
export interface StarterArea extends Point {
  radius: number;
}

interface Clearing extends StarterArea {
  level: number;
  /** See `waysBeyond`. */
  beyond: Float32Array;
}

/** The height to which a site's dry ground is brought, and the most by which that cuts or fills it. */
export function levelOf(top: Grid<"i32">, site: StarterArea): { level: number; deepest: number } {
  const samples = disc(top, site, site.radius, Math.ceil(site.radius / SAMPLES_OUT));
  const heights = samples.map((i) => heightOf(top.data[i])).filter((height) => height >= 0);
  const level = Math.max(LOWEST_SITE, Math.round(heights.reduce((sum, height) => sum + height, 0) / heights.length));
  return { level, deepest: Math.max(...heights.map((height) => Math.abs(height - level))) };
}

/** How far from its middle a clearing is level, at the most. A tile has corners beyond its own. */
export function outerRadius({ radius }: StarterArea): number {
  return radius * (1 + BULGE) + Math.SQRT2;
}

export function makeClearings(meshes: Pick<Meshes, "top" | "rock">, sites: readonly StarterArea[], key: number): void {
  const made: Clearing[] = [];
  for (const site of sites) {
    const top = around(meshes.top, site, outerRadius(site) + EDGE.most + BANK);
    const rock = read(meshes.rock, top);
    const touching = made.find((other) => distance(site, other) < outerRadius(site) + outerRadius(other) + BANK);
    const clearing = { ...site, level: (touching ?? levelOf(top, site)).level, beyond: waysBeyond(top, site, key) };
    const pulls = pullsOf(top, clearing, made.filter(({ level }) => level !== clearing.level));
    const deepened = levelGround(top.data, rock.data, clearing, pulls);
    const cover = commonest(OPEN_GROUND, disc(top, site, 2 * site.radius).map((i) => top.data[i]));
    clearCover(top, cover, clearing.beyond, deepened, key);
    write(meshes.top, top);
    write(meshes.rock, rock);
    made.push(clearing);
  }
}

/** How many tiles outside the outline each corner is. Water and other shores are infinitely far. */
function waysBeyond(top: Grid<"i32">, site: StarterArea, key: number): Float32Array {
  const noise = new Random(randomBits(key, site.x, site.y)).noise();
  const wavelength = 2 * site.radius + EDGE.least;
  const beyond = new Float32Array(top.data.length).fill(Infinity);
  for (const i of walkFrom(top, site).keys()) {
    const corner = pointAt(top, i);
    const bulge = BULGE * (1 + noise(corner.x / wavelength, corner.y / wavelength)) / 2;
    beyond[i] = distance(corner, site) - Math.max(PAD_RADIUS, site.radius * (1 + bulge) + Math.SQRT2);
  }
  return beyond;
}

/** How far each corner goes towards the level, from 0 to 1. */
function pullsOf(top: Grid<"i32">, { x, y, level, beyond }: Clearing, others: Clearing[]): Float32Array {
  const rise = top.data.reduce(
    (most, word, i) => beyond[i] <= 0 ? Math.max(most, Math.abs(heightOf(word) - level)) : most,
    0,
  );
  const edge = clamp(rise / EDGE.rise, EDGE.least, EDGE.most);
  const toWater = waysToWater(top);
  // The pad is level however near the water is.
  const bank = clamp(toWater[indexIn(top, x, y)] - PAD_RADIUS, 1, BANK);
  return beyond.map((way, i) => {
    let pull = (1 - smoothstep(0, edge, way)) * smoothstep(0, bank, toWater[i]);
    for (const other of others) pull *= smoothstep(0, BANK, distance(pointAt(top, i), other) - outerRadius(other));
    return pull;
  });
}

/** Gives 1 for each corner that has more dirt than it had. */
function levelGround(top: Int32Array, rock: Int32Array, { level, beyond }: Clearing, pulls: Float32Array): Uint8Array {
  const deepened = new Uint8Array(top.length);
  pulls.forEach((pull, i) => {
    if (pull === 0) return;
    const before = heightOf(top[i]);
    const dirt = before - heightOf(rock[i]);
    const height = Math.round(before + pull * (level - before));
    const floor = Math.min(heightOf(rock[i]), height - (beyond[i] <= 0 ? DIRT : Math.min(dirt, DIRT)));
    top[i] = withHeight(top[i], height);
    rock[i] = withHeight(rock[i], floor);
    deepened[i] = +(height - floor > dirt);
  });
  return deepened;
}

/** Ground that can be stood and built on stays, such as clay or paving. Plants thin out towards the clearing. */
function clearCover(top: Grid<"i32">, cover: number, beyond: Float32Array, deepened: Uint8Array, key: number): void {
  const { data, width } = top;
  for (let i = 0; i < data.length - width - 1; i++) {
    const type = typeOf(data[i]);
    const { x, y } = pointAt(top, i);
    const isBare = type === GROUND.rock || type === GROUND.cliff;
    const isBuried = isBare && (deepened[i] | deepened[i + 1] | deepened[i + width] | deepened[i + width + 1]) === 1;
    const isFelled = IS_PLANT[type] && beyond[i] <= EDGE.least * chance(key, x, y);
    const isDrained = !isBare && !IS_FIRM[type] && beyond[i] <= 0;
    if (isBuried || isFelled || isDrained) data[i] = tileWord(cover, 0, heightOf(data[i]));
  }
}
