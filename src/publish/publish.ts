// A map for the players: a site, a poster and the picture for the game, all from straight above.
import { join, type ResvgFiles } from "../base/deps.ts";
import { createFiles } from "../base/drafts.ts";
import { namesIn } from "../base/files.ts";
import { MIB } from "../base/text.ts";
import type { Run } from "../compute/run.ts";
import { tilesIn } from "../grid/rect.ts";
import { meshField } from "../heights/field.ts";
import { measureHeights } from "../heights/statistics.ts";
import { orePicture } from "../pictures/flat.ts";
import { overheadPicture } from "../pictures/relief.ts";
import { PICTURES } from "../pictures/table.ts";
import { writePng } from "../png/writer.ts";
import type { Meshes } from "../wurm/mesh.ts";
import type { Annotations } from "./annotations.ts";
import { MAP_SIDE, PAPER } from "./poster.ts";
import { writePoster } from "./poster_files.ts";
import { isTileName, levelPicture, tileNames, TILES_FOLDER, writePyramid } from "./pyramid.ts";

/** The game shows it at 620 pixels, and every player downloads it. */
const RENDER_SIDE = 1024;

/** The page is last, so that it takes its place only after all that it needs. */
const SITE_FILES = ["map.css", "map.js", "index.html"] as const;

/** Like those of a world's pictures, these are generous. The poster's count render.png too. */
const ORE_BYTES_PER_TILE = 1;
const POSTER_BYTES_PER_PIXEL = 8;
const FIXED_BYTES = 3 * MIB;

export interface PublishRequest {
  out: string;
  force: boolean;
  top: Meshes["top"];
  /** Given only if the ore is to be shown. Without them nothing here can give it away. */
  underground?: Pick<Meshes, "rock" | "cave">;
}

export function publishedNames({ top, underground }: PublishRequest): string[] {
  const tiles = [...tileNames("terrain", top.width), ...underground ? tileNames("ore", top.width) : []];
  return [...tiles, "render.png", "poster.svg", "poster.png", ...SITE_FILES];
}

/** The most disk that a site takes while it is made, if `room` bytes of its layers stay in memory. */
export function diskBytes({ top, underground }: PublishRequest, room: number): number {
  const tiles = tilesIn(top);
  const onPoster = Math.min(tiles, MAP_SIDE ** 2);
  // Each level has a quarter of the pixels of the one below, and all but the first pass through a layer.
  const pyramids = (4 / 3) * tiles * (PICTURES.map.bytesPerTile + (underground ? ORE_BYTES_PER_TILE : 0));
  const layers = 4 * (tiles / 3 + onPoster + tilesIn(PAPER));
  const files = pyramids + onPoster * POSTER_BYTES_PER_PIXEL + FIXED_BYTES;
  return layers > room ? files + layers : files;
}

export async function writePublication(
  run: Run,
  request: PublishRequest,
  annotations: Annotations,
  resvg: ResvgFiles,
): Promise<void> {
  const { out, force, top, underground } = request;
  const { size } = annotations;
  const names = publishedNames(request);
  // An earlier site's ore would otherwise stay there for anyone to fetch.
  const current = new Set(names);
  const stale = namesIn(join(out, TILES_FOLDER)).filter(isTileName).map((name) => `${TILES_FOLDER}/${name}`)
    .filter((name) => !current.has(name));
  const { highest } = await run.step("heights", (engine) => measureHeights(engine, meshField(top)));
  await createFiles(out, names, async (draftOf) => {
    const subject = { top, highest: highest.height, spacing: 1 };
    const terrain = { view: "terrain", picture: overheadPicture, subject, size, keep: MAP_SIDE } as const;
    const levels = await run.step("terrain", (engine) => writePyramid(engine, terrain, draftOf));
    if (underground) {
      const ore = { view: "ore", picture: orePicture, subject: underground, size } as const;
      await run.step("ore", (engine) => writePyramid(engine, ore, draftOf));
    }
    await run.step("poster", async (engine) => {
      const small = levels.find(({ width }) => width <= RENDER_SIDE)!;
      const { width, height } = small;
      await writePng(engine, levelPicture, small, { path: draftOf("render.png"), width, height, share: 0 });
      const paths = { svg: draftOf("poster.svg"), png: draftOf("poster.png") };
      await writePoster(engine, { annotations, ground: levels[0], ...resvg, paths });
    });
    await run.step("site", async () => {
      // Loaded only now, so that no other work pays for it.
      const { siteFiles } = await import("./site.ts");
      const texts = siteFiles(annotations, Boolean(underground));
      for (const name of SITE_FILES) Deno.writeTextFileSync(draftOf(name), texts[name]);
    });
  }, { replace: force, stale });
}
