import * as terrane from "../../../mod.ts";
import { resolveSettings } from "../../../src/settings/resolve.ts";
import { pieces } from "../../shape/landforms.ts";

/** The river stages, chained by hand from a shape. */
export async function riverWorld(
  shape: terrane.Heightmap,
  settings: terrane.SettingValues,
  more: terrane.RunOptions = {},
) {
  const options = { backend: "cpu", ...more } as const;
  const fractured = await terrane.fractureRock(await terrane.erodeRock(shape, settings, options), settings, options);
  const isWorn = resolveSettings(settings).settings.waterErosion > 0;
  const worn = isWorn ? (await terrane.erodeWater(fractured, settings, options)).rock : fractured;
  const { rock: carved, rivers } = await terrane.carveValleys(worn, settings, options);
  const washed = await terrane.erodeDirt(carved, await terrane.dropDirt(carved, settings, options), settings, options);
  const { rock, dirt } = await terrane.cutRivers(carved, washed, rivers, settings, options);
  return { rivers, surface: await terrane.growBiomes(rock, dirt, settings, { ...options, rivers }) };
}

/** For each tile, the deepest draught that can reach it from the map's first tile through side-adjacent tiles. */
export function draughts({ width, heights }: terrane.Surface) {
  const draught = new Int16Array(heights.length);
  const waiting = Array.from({ length: 201 }, (): number[] => []);
  const arrive = (i: number, most: number) => {
    if (draught[i] > 0 || !(heights[i] < 0)) return;
    waiting[draught[i] = Math.min(most, -heights[i])].push(i);
  };
  arrive(0, 200);
  for (let depth = 200; depth > 0; depth--) {
    for (const i of waiting[depth]) {
      if (i % width > 0) arrive(i - 1, depth);
      if (i % width < width - 1) arrive(i + 1, depth);
      arrive(i - width, depth);
      arrive(i + width, depth);
    }
  }
  return (x: number, y: number) => draught[Math.round(y) * width + Math.round(x)];
}

export function assertSailable(rivers: terrane.River[], surface: terrane.Surface, what: string) {
  const draught = draughts(surface);
  rivers.forEach(({ x, y, depth }, n) => {
    const k = depth.findIndex((promised, k) => draught(x[k], y[k]) < Math.floor(promised) || promised < 5);
    if (k >= 0) {
      throw new Error(`${what}: river ${n} promises ${depth[k]} at (${x[k]}, ${y[k]}), and has ${draught(x[k], y[k])}`);
    }
  });
}

/** Each stretch of a river above its mouth. */
export const stretches = ({ x, y, width, mouth }: terrane.River) =>
  Array.from(
    { length: mouth },
    (_, k) => ({ x: x[k], y: y[k], dx: x[k + 1] - x[k], dy: y[k + 1] - y[k], width: width[k] }),
  );

/** The tiles of water across each point of a river above its mouth. */
export function widthsOf(river: terrane.River, { width, heights }: terrane.Surface) {
  return stretches(river).map(({ x, y, dx, dy }) => {
    const length = Math.hypot(dx, dy) || 1;
    const isWet = (way: number) =>
      heights[Math.round(y + way * dx / length) * width + Math.round(x - way * dy / length)] < 0;
    let left = 0, right = 0;
    while (left < 40 && isWet(-left)) left += 0.25;
    while (right < 40 && isWet(right)) right += 0.25;
    return left + right;
  });
}

/** The middle of each water, but the sea, that has room for a square of twice `radius`. */
export function lakesOf({ width, heights }: terrane.Surface, radius: number) {
  let isOpen = Uint8Array.from(heights, (height) => +(height < 0));
  for (const step of [1, width]) {
    const before = isOpen;
    isOpen = before.map((_, i) => {
      for (let k = -radius; k <= radius; k++) if (before[i + k * step] === 0) return 0;
      return 1;
    });
  }
  return pieces(width, (i) => isOpen[i] === 1).filter((piece) => piece.length > 50 && !piece.includes(0));
}
