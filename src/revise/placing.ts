// Whether a world can be put in a larger map, where, and what moves with it.
import { InputError } from "../base/errors.ts";
import { counted } from "../base/text.ts";
import type { Mark } from "../design/marks.ts";
import type { Point, Rect } from "../grid/rect.ts";
import type { Built } from "../wurm/zones.ts";
import type { Occupied } from "./occupied.ts";

/** Gives nothing if the world is not to grow. */
export function offsetOf(side: number, { grow, offset }: { grow?: number; offset?: Point }): Point | undefined {
  if (grow === undefined && offset) {
    throw new InputError("offset says where a world goes in a larger map, and needs grow");
  }
  if (grow === undefined) return undefined;
  if (grow <= side) throw new InputError(`grow must be larger than the world's ${side}, got ${grow}`);
  const room = grow - side;
  const { x, y } = offset ?? { x: room / 2, y: room / 2 };
  if (Math.min(x, y) >= 0 && Math.max(x, y) <= room) return { x, y };
  throw new InputError(`offset must be from 0 to ${room} each way for the world to fit, got ${x},${y}`);
}

export function checkGrowable(world: string, built?: Built): void {
  if (!built || built.deeds.length + built.tiles.length === 0) return;
  const what = `${counted(built.deeds.length, "deed")} and ${counted(built.tiles.length, "tile")}`;
  throw new InputError(
    `${world} cannot grow: it has ${what} of buildings, fences or bridges, ` +
      "and its databases tie those to the places and the size of the old map",
  );
}

/** The marks of a world that lies at `place` in a map of `size`. */
export function movedMarks<Moved extends Mark>(marks: readonly Moved[], place: Rect, size: number): Moved[] {
  const scale = place.width / size;
  return marks.map((mark) => ({
    ...mark,
    points: mark.points.map(([x, y]) => [place.x / size + x * scale, place.y / size + y * scale]),
    ..."width" in mark && mark.width && { width: mark.width * scale },
  }));
}

/** A grown world gets no databases, so only each kingdom's spawn point goes with it. */
export function movedOccupants({ spawns }: Occupied, offset: Point): Occupied {
  const moved = [...Map.groupBy(spawns, ({ kingdom }) => kingdom).values()]
    .map(([{ kingdom, x, y }]) => ({ kingdom, x: x + offset.x, y: y + offset.y }));
  return { spawns: moved, items: new Int32Array(), players: new Int32Array() };
}
