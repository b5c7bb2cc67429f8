// Makes pictured caves such as a server would have dug. One that is newly drawn is held to every rule for new caves.
// A played world's may break the advice, so it keeps its tiles and its ground, and only gets floors.
import { counted } from "../../base/text.ts";
import type { Engine } from "../../compute/stage.ts";
import { nextTurn } from "../../compute/sweep.ts";
import type { Passage } from "../../design/works.ts";
import { write } from "../../grid/layer.ts";
import { randomKey } from "../../grid/random.ts";
import { holds, type Point, type Rect, square, whole } from "../../grid/rect.ts";
import { cornersOf, edgesOf, IS_ENTRANCE, STEEPEST_CAVE_FLOOR } from "../../wurm/caves.ts";
import { heightOf, type Meshes, SOLID_CAVE_HEIGHT, tileWord, typeOf } from "../../wurm/mesh.ts";
import { CAVE, GROUND, IS_OPEN_CAVE } from "../../wurm/tiles.ts";
import { BLOCK } from "../blocks.ts";
import { miningActionsOf } from "../ore.ts";
import { setCaveType } from "../passages/bore.ts";
import { cornersOf as cornerKeysOf, keyOf } from "../passages/keys.ts";
import type { PassageSettings } from "../passages/passages.ts";
import { SHIP_DEPTH } from "../passages/rules.ts";
import { Site } from "../passages/site.ts";
import { cutEntrance, isEntrance } from "./entrances.ts";
import { FLOOR_VISITS, hasRoom, lipOf, LOWEST_CEILING, setCorner, tilesAt } from "./floors.ts";
import { caveBlocksStage, type CaveLayers, isNew, settle, Trait, type Visit, type Window } from "./settle.ts";

/** What may be done to a picture's tiles, and how the user is told. */
const MENDS = {
  low: [
    "warn",
    `the pictured cave is left solid: a tunnel needs rock ${LOWEST_CEILING} above the water at all four corners`,
  ],
  opened: ["note", "a hole is opened over a cave exit, and a portal is cut for it"],
  walled: ["note", "the pictured cave is left solid, since an entrance needs rock before it and at both sides"],
  misplaced: [
    "warn",
    "a cave exit is made floor: it needs rock before it, a tunnel behind it, and no other entrance at its corners",
  ],
  joined: ["note", "rock is opened between two tiles of cave that met only at a corner"],
  steep: [
    "warn",
    `the pictured cave is left solid: its floor would slope by over ${STEEPEST_CAVE_FLOOR} from an entrance, ` +
    "or it meets another only at a corner",
  ],
  sealed: ["warn", "the pictured cave is left solid, since it leads to no exit. Draw one at an end of it"],
  kept: ["note", "the pictured cave leads to no exit. It is kept, since a played world has such pockets"],
  closed: ["warn", "a hole or mine door has no cave exit, and is made rock"],
} as const;

type Mend = keyof typeof MENDS;

function isOpen({ cave }: Window, i: number): boolean {
  return IS_OPEN_CAVE[typeOf(cave[i])] === 1;
}

function isExit({ cave }: Window, i: number): boolean {
  return typeOf(cave[i]) === CAVE.exit;
}

function sidesOf(i: number, width: number): number[] {
  return [i - width, i - 1, i + 1, i + width];
}

function around(i: number, width: number): number[] {
  return [...sidesOf(i, width), i - width - 1, i - width + 1, i + width - 1, i + width + 1];
}

/** Whether an exit has a door already, or a hole with a bare edge for its lip. */
function isWhole(window: Window, i: number): boolean {
  const { top, rock, width } = window;
  const isBare = (corner: number): boolean => heightOf(top[corner]) === heightOf(rock[corner]);
  if (typeOf(top[i]) === GROUND.hole) return edgesOf(i, width).some((edge) => edge.every(isBare));
  return IS_ENTRANCE[typeOf(top[i])] === 1;
}

/** A visit that gives each open tile its `own` traits, and those among `shared` of its open neighbours. */
function spreading(shared: number, neighboursOf: typeof around, own: (window: Window, i: number) => number): Visit {
  return (window, i) => {
    if (!isOpen(window, i)) return;
    const { traits, width } = window;
    traits[i] |= own(window, i);
    for (const near of neighboursOf(i, width)) if (isOpen(window, near)) traits[i] |= traits[near] & shared;
  };
}

/** For each open tile that the `i`th meets only at a corner, the steps east or west and north or south to it. */
function diagonalsAt(window: Window, i: number): [dx: number, dy: number][] {
  const { width } = window;
  const steps: [number, number][] = [[-1, -1], [1, -1], [-1, 1], [1, 1]];
  return steps.filter(([dx, dy]) =>
    isOpen(window, i + dx + dy * width) && !isOpen(window, i + dx) && !isOpen(window, i + dy * width)
  );
}

class Mender {
  readonly #counts = new Map<Mend, number>();
  readonly #actionsAt: ReturnType<typeof miningActionsOf>;

  constructor(
    private readonly engine: Engine,
    private readonly layers: CaveLayers,
    private readonly blocks: Rect[],
    private readonly settings: PassageSettings,
  ) {
    this.#actionsAt = miningActionsOf(settings);
  }

  async mend(hasFinalHeights: boolean): Promise<void> {
    const origins = spreading(Trait.built | Trait.played | Trait.drawn, around, (window, i) => {
      if (!hasFinalHeights) return Trait.drawn;
      return !isExit(window, i) ? 0 : isWhole(window, i) ? Trait.played : Trait.drawn;
    });
    // Tiles that share a corner must agree on its headroom, or they would change it in turn for ever.
    const waters = spreading(Trait.wet | Trait.dry, around, (window, i) => {
      if (!isExit(window, i)) return 0;
      return heightOf(window.rock[lipOf(window, i)[0]]) <= SHIP_DEPTH ? Trait.wet : Trait.dry;
    });
    const exits = spreading(Trait.hasExit, sidesOf, (window, i) => isExit(window, i) ? Trait.hasExit : 0);
    await this.#settle([origins, this.#undig], 0.1);
    await this.#cutEntrances();
    await this.#settle([this.#fillLow, this.#join, waters, ...FLOOR_VISITS], 0.3);
    await this.#settle([this.#prune, exits, this.#seal, this.#closeHoles], 0.1);
    for (const [mend, [tell, what]] of Object.entries(MENDS)) {
      const count = this.#counts.get(mend as Mend);
      if (count) this.engine[tell](`On ${counted(count, "tile")}, ${what}.`);
    }
  }

  async #settle(visits: Visit[], share: number): Promise<void> {
    for (const visit of visits) {
      await settle(this.engine, this.layers, this.blocks, visit);
      this.engine.advance(share / visits.length);
    }
  }

  #count(mend: Mend, tiles = 1): void {
    this.#counts.set(mend, (this.#counts.get(mend) ?? 0) + tiles);
  }

  #fill(window: Window, i: number, { x, y }: Point, mend: Mend): void {
    const { cave, resources, width } = window;
    cave[i] = (CAVE.wall << 24) | (cave[i] & 0xffffff);
    resources[i] = this.#actionsAt(CAVE.wall, x, y) << 16;
    for (const corner of cornersOf(i, width)) {
      if (!tilesAt(corner, width).some((tile) => isOpen(window, tile))) setCorner(cave, corner, SOLID_CAVE_HEIGHT, 0);
    }
    this.#count(mend);
  }

  /** The exits in a block that are whole, or those that are not. */
  async #exitsIn(block: Rect, areWhole: boolean): Promise<number[]> {
    const exits = new Set<number>();
    const find: Visit = (window, i, x, y) => {
      if (isExit(window, i) && isWhole(window, i) === areWhole) exits.add(keyOf(x, y));
    };
    await settle(this.engine, this.layers, [block], find);
    return [...exits];
  }

  async #cutEntrances(): Promise<void> {
    const site = new Site(this.layers);
    const key = randomKey(this.settings.biomeSeed, "tunnels");
    for (const block of this.blocks) {
      for (const corner of (await this.#exitsIn(block, true)).flatMap(cornerKeysOf)) site.finished.add(corner);
    }
    for (const block of this.blocks) {
      for (const tile of await this.#exitsIn(block, false)) {
        if (site.caveType(tile) !== CAVE.exit) continue;
        const isCut = typeOf(site.top.get(tile)) === GROUND.hole && isEntrance(site, tile);
        const walled = isCut ? 0 : cutEntrance(site, tile, key);
        if (walled === undefined) setCaveType(site, tile, CAVE.floor);
        this.#count(walled === undefined ? "misplaced" : "opened");
        this.#count("walled", walled ?? 0);
        await nextTurn();
        this.engine.advance(0);
      }
      site.commit();
    }
  }

  readonly #undig: Visit = (window, i) => {
    const { cave, width } = window;
    if (!isOpen(window, i)) return;
    for (const corner of cornersOf(i, width)) setCorner(cave, corner, SOLID_CAVE_HEIGHT, 0);
    if (typeOf(cave[i]) === GROUND.preparedBridge) cave[i] = tileWord(CAVE.floor, 0, SOLID_CAVE_HEIGHT);
  };

  #canOpen(window: Window, i: number, { x, y }: Point): boolean {
    return Math.max(x, y) < this.layers.top.width - 1 && hasRoom(window, i);
  }

  readonly #fillLow: Visit = (window, i, x, y) => {
    if (isOpen(window, i) && !this.#canOpen(window, i, { x, y })) this.#fill(window, i, { x, y }, "low");
  };

  readonly #join: Visit = (window, i, x, y) => {
    const { block, cave, traits, width } = window;
    if (!isOpen(window, i) || !isNew(traits[i])) return;
    const isClear = (near: number): boolean => !isOpen(window, near) || !isExit(window, near) && isNew(traits[near]);
    for (const [dx, dy] of diagonalsAt(window, i)) {
      const between = [{ x: x + dx, y, j: i + dx }, { x, y: y + dy, j: i + dy * width }].find((tile) =>
        holds(block, tile) && this.#canOpen(window, tile.j, tile) && around(tile.j, width).every(isClear)
      );
      if (!between) continue;
      cave[between.j] = tileWord(CAVE.floor, 0, SOLID_CAVE_HEIGHT);
      traits[between.j] = traits[i];
      return this.#count("joined");
    }
  };

  /** Filling a tile may leave a neighbour against the rules, but never harms a floor. So this comes to an end. */
  readonly #prune: Visit = (window, i, x, y) => {
    const { cave, traits, width } = window;
    if (!isOpen(window, i) || !isNew(traits[i])) return;
    const floors = cornersOf(i, width).map((corner) => heightOf(cave[corner]));
    const isSteep = Math.max(...floors) - Math.min(...floors) > STEEPEST_CAVE_FLOOR;
    const isBlind = isExit(window, i) && !sidesOf(i, width).some((side) => typeOf(cave[side]) === CAVE.reinforcedFloor);
    if (isSteep || isBlind || diagonalsAt(window, i).length > 0) this.#fill(window, i, { x, y }, "steep");
  };

  readonly #seal: Visit = (window, i, x, y) => {
    const { traits } = window;
    if (!isOpen(window, i) || traits[i] & Trait.hasExit) return;
    if (isNew(traits[i])) return this.#fill(window, i, { x, y }, "sealed");
    // So that it is counted once.
    traits[i] |= Trait.hasExit;
    this.#count("kept");
  };

  readonly #closeHoles: Visit = (window, i) => {
    const { top } = window;
    if (isExit(window, i) || !IS_ENTRANCE[typeOf(top[i])]) return;
    top[i] = tileWord(GROUND.rock, 0, heightOf(top[i]));
    this.#count("closed");
  };
}

/** The `passages` that marks have dug are left as they are. */
export async function digTunnels(
  engine: Engine,
  meshes: Meshes,
  { passages, hasFinalHeights }: { passages: readonly Passage[]; hasFinalHeights: boolean },
  settings: PassageSettings,
): Promise<void> {
  const { top, cave } = meshes;
  const traits = engine.layer("u8", top);
  const options = { share: 0.5, chunk: square(BLOCK) };
  const blocks = await engine.sweep(caveBlocksStage, { top, cave, traits }, whole(top), options);
  for (const { lip, outward } of passages.flatMap(({ portals }) => portals)) {
    const inside = { x: lip.x - 2 * outward.x, y: lip.y - 2 * outward.y, ...square(1) };
    write(traits, { ...inside, data: Uint8Array.of(Trait.built) });
  }
  await new Mender(engine, { ...meshes, traits }, blocks.flat(), settings).mend(hasFinalHeights);
  engine.release(traits);
}
