// A design's earthwork marks, applied in order once nothing else will move the ground.
import type { Engine, Stage } from "../../compute/stage.ts";
import { nextTurn } from "../../compute/sweep.ts";
import { EARTHWORK_KINDS, hasMarks, type Titled } from "../../design/marks.ts";
import { isNear } from "../../design/outline.ts";
import { withArena } from "../../grid/arena.ts";
import { unfilled } from "../../grid/grid.ts";
import { type Layer, read, write } from "../../grid/layer.ts";
import { grow, type Rect } from "../../grid/rect.ts";
import { meshHeight, ROCK_UNIT } from "../../heights/units.ts";
import { hasRule, RULE_SETTINGS } from "../../settings/generators.ts";
import type { Only } from "../../settings/table.ts";
import { CHANNEL_SETTINGS, channelFinder, type FindChannels } from "../rivers/channels.ts";
import { BANK_TILES } from "../rivers/profile.ts";
import type { River, Waterways } from "../rivers/river.ts";
import type { Terrain } from "../terrain.ts";
import { warnOfClosures } from "./closures.ts";
import { isLowMarsh, type Work, workChunk, workedPart, type WorkKind, worksOf } from "./effects.ts";
import { HEIGHT_LIMIT, isWork, moveGround, type Window } from "./moving.ts";
import { damsOn, keepOpen, narrowWaterFinder, type Waterway } from "./open_rivers.ts";
import { roughnessNear } from "./roughness.ts";
import { type Heights, WALL_REACH, WALL_SETTINGS, wallRock } from "./walls.ts";

export const EARTHWORK_SETTINGS = [...CHANNEL_SETTINGS, ...WALL_SETTINGS, ...RULE_SETTINGS, "biomeSeed"] as const;
type EarthworkSettings = Only<typeof EARTHWORK_SETTINGS>;

/** The ground before the works. The first of its `rivers` are those of the river marks. */
interface Site extends Terrain, Pick<Waterways, "paint"> {
  /** Whether it is a finished world's, which has rivers that are not listed. */
  isOld: boolean;
}

/** Some rivers, and the works that may close them. */
interface Dammed extends Omit<Waterways, "spacing"> {
  dams: Work[];
}

interface EarthworkJob {
  site: Site;
  worked: Terrain;
  /** In the design's order. A river is listed so that it is cut again through the works that come before it. */
  works: (Work | River)[];
  /** What is to be kept open once all the works are done. */
  open: Dammed[];
  roughness?: Layer<"i32">;
  settings: EarthworkSettings;
}

export function isWorkMark(mark: Titled, settings: Only<typeof RULE_SETTINGS>): mark is Titled<WorkKind> {
  return hasMarks([mark], ...EARTHWORK_KINDS) || isLowMarsh(mark, settings);
}

function heightsOf({ rock: fine, dirt }: Window, waterHeight: number): Heights {
  const rock = unfilled("i32", fine).data, surface = unfilled("i32", fine).data;
  for (let i = 0; i < rock.length; i++) {
    rock[i] = meshHeight(fine.data[i], waterHeight);
    surface[i] = rock[i] + dirt.data[i];
  }
  return { width: fine.width, height: fine.height, rock, surface };
}

/** A tile that is as it was keeps its rock's fraction of a unit. */
function setHeights(window: Window, { rock, surface }: Heights, waterHeight: number): void {
  for (let i = 0; i < rock.length; i++) {
    window.dirt.data[i] = surface[i] - rock[i];
    const hasMoved = rock[i] !== meshHeight(window.rock.data[i], waterHeight);
    if (hasMoved) window.rock.data[i] = (waterHeight + rock[i]) * ROCK_UNIT;
  }
}

/** Does the works on one part of the map. Gives whether any tile had to be stopped at HEIGHT_LIMIT. */
function workOn(job: EarthworkJob, part: Rect, works: (Work | FindChannels)[], waterways: Waterway[]): boolean {
  const { site, worked, settings } = job;
  const area = grow(part, WALL_REACH);
  const near = works.filter((work) => !isWork(work) || isNear(work, area, work.softness));
  const smooths = near.some((work) => isWork(work) && work.smooths);
  const window = {
    rock: read(site.rock, area, "nearest"),
    dirt: read(site.dirt, area, "nearest"),
    roughness: smooths ? read(job.roughness!, area) : undefined,
  };
  const before = heightsOf(window, settings.waterHeight);
  const isStopped = moveGround(window, near, settings);
  const after = heightsOf(window, settings.waterHeight);
  for (const waterway of waterways) withArena(() => keepOpen(waterway, area, before, after, settings));
  if (hasRule(settings, "bare walls")) after.rock = wallRock(before, after, settings, site.spacing);
  setHeights(window, after, settings.waterHeight);
  write(worked.rock, window.rock, part);
  write(worked.dirt, window.dirt, part);
  return isStopped;
}

export const earthworkStage: Stage<EarthworkJob, boolean> = {
  module: import.meta.url,
  name: "earthworks",
  start(job) {
    const { site, worked, settings } = job;
    const finderOf = (water: Waterways): FindChannels =>
      channelFinder({ ...water, spacing: site.spacing }, BANK_TILES, settings);
    const works = job.works.map((work) => isWork(work) ? work : finderOf({ rivers: [work] }));
    const own = works.filter(isWork);
    const waterways = job.open.map(({ dams, ...water }) => ({ find: finderOf(water), dams }));
    if (site.isOld && hasRule(settings, "open rivers")) {
      waterways.push({ find: narrowWaterFinder(site, settings), dams: own.filter(({ mayDam }) => mayDam) });
    }
    return (chunk) => {
      write(worked.rock, read(site.rock, chunk));
      write(worked.dirt, read(site.dirt, chunk));
      const part = workedPart(own, chunk, WALL_REACH);
      return part !== undefined && workOn(job, part, works, waterways);
    };
  },
};

/** Each river that has a dam, and then all the other water. */
async function openWater(engine: Engine, site: Site, works: (Work | River)[]): Promise<Dammed[]> {
  const { rivers = [], paint, spacing } = site;
  const dammed: Dammed[] = [];
  const free: River[] = [];
  for (const river of rivers) {
    const place = works.indexOf(river);
    const dams = damsOn(river, works.slice(place + 1).filter(isWork), place >= 0, spacing);
    if (dams.length > 0) dammed.push({ rivers: [river], dams });
    else free.push(river);
    if ((dammed.length + free.length) % 16 > 0) continue;
    await nextTurn();
    engine.advance(0);
  }
  return [...dammed, { rivers: free, paint, dams: [] }];
}

/** Gives new rock and dirt, and releases the site's. */
export async function doEarthworks(
  engine: Engine,
  site: Site,
  marks: readonly Titled[],
  settings: EarthworkSettings,
): Promise<Terrain> {
  const { rock, dirt, rivers = [], spacing = 1 } = site;
  const own = await worksOf(engine, marks.filter((mark) => isWorkMark(mark, settings)), site, settings);
  const next = { river: rivers.values(), work: own.values() };
  const works = marks.filter((mark) => mark.kind === "river" || isWorkMark(mark, settings))
    .flatMap(({ kind }): Work | River | [] => next[kind === "river" ? kind : "work"].next().value ?? []);
  const open = hasRule(settings, "open rivers") ? await openWater(engine, site, works) : [];
  const smoothing = own.filter(({ smooths }) => smooths);
  const roughness = smoothing.length > 0 ? await roughnessNear(engine, { rock, dirt }, smoothing) : undefined;
  const worked = { rock: engine.layer("i32", rock), dirt: engine.layer("i32", rock) };
  const job = { site, worked, works, open, roughness, settings };
  const stops = await engine.sweep(earthworkStage, job, rock, { share: 0.6, chunk: workChunk(engine) });
  if (roughness) engine.release(roughness);
  if (stops.includes(true)) {
    engine.warn(`The design moves some ground more than ${HEIGHT_LIMIT} from the water line, and it is stopped there.`);
  }
  // A sketch's channels may pass between its samples.
  if (spacing === 1) {
    const change = { before: { rock, dirt }, after: worked, works: own, waterHeight: settings.waterHeight };
    await warnOfClosures(engine, change, 0.1);
  }
  engine.release(rock, dirt);
  return worked;
}
