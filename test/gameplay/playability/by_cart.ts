// A plain flood fill of where a cart goes, which shares no code with the report's.
import { meshFile, SIDES } from "./support.ts";

const OPEN = [200, 201, 207, 246, 9, 15, 16, 17, 36, 37, 39, 41, 42, 44, 45, 46, 47, 48];
const ENTRANCES = [0, 25, 26, 27, 28, 29];
const ON_SURFACE: Record<number, string> = { 4: "rock", 21: "rock", 6: "clay", 24: "tar" };
for (let type = 100; type <= 113; type++) ON_SURFACE[type] = "trees";

export function cartsIn(folder: string) {
  const [top, rock, cave] = ["top_layer.map", "rock_layer.map", "map_cave.map"].map((name) => meshFile(folder, name));
  const { size } = top;
  const isOpen = (x: number, y: number) => OPEN.includes(cave.type(x, y));
  const isEntrance = (x: number, y: number) => cave.type(x, y) === 201 && ENTRANCES.includes(top.type(x, y));

  function canEnter(x: number, y: number, below: boolean) {
    if (Math.min(x, y) < 0 || Math.max(x, y) >= size - 1 || (below ? !isOpen(x, y) : isEntrance(x, y))) return false;
    const { height } = below ? cave : top;
    const a = height(x, y), b = height(x + 1, y), c = height(x, y + 1), d = height(x + 1, y + 1);
    return Math.min(a, b, c, d) >= -7 && (isEntrance(x, y) || Math.max(a, b, c, d) - Math.min(a, b, c, d) <= 40);
  }

  /** `steps` has one more than the steps to each tile of the surface and then of the caves, or 0. */
  function from(start: { x: number; y: number }) {
    const steps = new Int32Array(2 * size * size);
    const queue: number[] = [];
    const resources = new Set<string>();
    let land = 0;
    function visit(x: number, y: number, below: boolean, count: number) {
      const i = (+below * size + y) * size + x;
      if (!canEnter(x, y, below) || steps[i]) return;
      steps[i] = count;
      queue.push(i);
    }
    visit(start.x, start.y, false, 1);
    for (const i of queue) {
      const x = i % size, y = Math.floor(i / size) % size, below = i >= size * size;
      if (!below) {
        if (top.height(x, y) >= 0) land++;
        else resources.add("water");
        if (top.height(x, y) > -5 && ON_SURFACE[top.type(x, y)]) resources.add(ON_SURFACE[top.type(x, y)]);
        if (cave.type(x, y) === 222 && rock.height(x, y) > -25) resources.add("iron");
      }
      for (const [dx, dy] of SIDES) {
        const [u, v] = [x + dx, y + dy];
        if (Math.min(u, v) < 0) continue;
        visit(u, v, below, steps[i] + 1);
        if (below ? isEntrance(x, y) && !isOpen(u, v) : isEntrance(u, v) && !isOpen(x, y)) {
          visit(u, v, !below, steps[i] + 1);
        }
        if (below && cave.type(u, v) === 222) resources.add("iron");
        if (below && cave.type(u, v) === 202) resources.add("rock");
      }
    }
    return { land, resources, steps, reaches: ({ x, y }: typeof start) => steps[y * size + x] > 0 };
  }

  /** For each point, the dry tiles to which its `way` is the least. */
  function shares(count: number, way: (point: number, x: number, y: number) => number) {
    const tiles = Array<number>(count).fill(0);
    for (let y = 0; y < size; y++) {
      for (let x = 0; x < size; x++) {
        if (top.height(x, y) < 0) continue;
        let best = 0;
        for (let n = 1; n < count; n++) if (way(n, x, y) < way(best, x, y)) best = n;
        if (way(best, x, y) < Infinity) tiles[best]++;
      }
    }
    return tiles;
  }
  const straightShares = (points: { x: number; y: number }[]) =>
    shares(points.length, (n, x, y) => (points[n].x - x) ** 2 + (points[n].y - y) ** 2);
  const cartShares = (fills: { steps: Int32Array }[]) =>
    shares(fills.length, (n, x, y) => fills[n].steps[y * size + x] || Infinity);
  return { from, straightShares, cartShares };
}
