// Putting a folder's staged files in the place of the old ones. From the moment that their record is written as
// .terrane/pending.json, there are only renames:
//
//   top_layer.map out → the other old files out → the other new files in → top_layer.map in
//     → each picture out and in → pending becomes record
//
// A server cannot open a folder with no top_layer.map, so it never sees a mix. If a rename of the first line fails, the
// others are undone. A run that finds pending.json does those that are left.
import { extname, join } from "../base/deps.ts";
import { exists, freeName, namesIn, removeEmptyFolders } from "../base/files.ts";
import { BusyError, type Move, moveAll } from "../base/moves.ts";
import { discard } from "../base/temporary.ts";
import { list } from "../base/text.ts";
import type { Engine } from "../compute/stage.ts";
import { MESH_FILES } from "../wurm/mesh.ts";
import { isDesignFile, isSettingsFile, isSpawnsFile, isWorksFile, MESHES, timeStamp, workPath } from "./layout.ts";
import { type FolderRecord, readRecord, writeRecord } from "./record.ts";

export type Owner = "nobody" | "us" | "user";
export type Pending = Required<FolderRecord>;

export interface Swapped {
  files: string[];
  /** The folder that files were moved to, if any had to be kept. */
  backup?: string;
}

/** The server's marks on the old map's tiles, which would be wrong on a new one. */
const PROTECTED_TILES = "protectedTiles.bmap";
const VERSIONS_KEPT = 20;

export async function swapIn(
  engine: Engine,
  folder: string,
  pending: Pending,
  owners: Map<string, Owner>,
): Promise<Swapped> {
  const { swap } = pending;
  const staged = namesIn(workPath(folder, "staging"));
  const top = staged.filter((name) => name === MESH_FILES.top);
  const stale = swap.stale.filter((name) => owners.get(name) === "us");
  const names = [...staged.filter((name) => name !== MESH_FILES.top), ...stale];
  // A picture that is open in a viewer must not cost the world that it shows.
  const pictures = top.length > 0 ? names.filter((name) => name.endsWith(".png")) : [];
  const others = names.filter((name) => !pictures.includes(name));

  const backup = join(folder, swap.backup);
  // A played world may differ from ours in one file only, and its backup has to be whole.
  const keepsWorld = swap.backUpMeshes || MESHES.some((name) => owners.get(name) === "user");
  const isKept = (name: string): boolean =>
    owners.get(name) !== "us" ||
    (keepsWorld && (MESHES.includes(name) || isInput(name) || isSpawnsFile(name) || isWorksFile(name)));
  const kept: string[] = [];

  async function exchange(leaving: string[], entering: string[]): Promise<void> {
    const old = leaving.filter((name) => exists(join(folder, name)));
    const out = old.map((name): Move => {
      const place = isKept(name) ? backup : workPath(folder, "replaced");
      Deno.mkdirSync(place, { recursive: true });
      return { from: join(folder, name), to: join(place, freeName(place, name)), shownAs: join(folder, name) };
    });
    const into = entering.filter((name) => staged.includes(name)).map((name): Move => (
      { from: workPath(folder, "staging", name), to: join(folder, name), shownAs: join(folder, name) }
    ));
    await moveAll([...out, ...into]);
    kept.push(...old.filter(isKept));
  }

  keepInputs(folder, names.filter((name) => isInput(name) && owners.get(name) === "us"));
  await exchange([...top, ...others, ...top.length > 0 ? [PROTECTED_TILES] : []], [...others, ...top]);
  const busy: string[] = [];
  for (const name of pictures) {
    try {
      await exchange([name], [name]);
    } catch (error) {
      if (!(error instanceof BusyError)) throw error;
      engine.warn(`The world is saved, but its ${name} is out of date. ${error.message}.`);
      busy.push(name);
    }
  }
  // Settings that are the user's stay where they are, but may be all that says how the old world was made.
  const usersSettings = namesIn(folder).filter((name) => isSettingsFile(name) && !staged.includes(name));
  for (const name of keepsWorld && exists(backup) ? usersSettings : []) {
    Deno.copyFileSync(join(folder, name), join(backup, freeName(backup, name)));
  }
  await adoptRecord(folder, pending, busy);
  discard(workPath(folder, "replaced"));

  const files = staged.filter((name) => !busy.includes(name));
  if (kept.length === 0) {
    // It may have been made for a picture that then could not be moved.
    removeEmptyFolders(backup);
    return { files };
  }
  engine.note(`Moved ${list(kept, "and")} to ${backup}.`);
  return { files, backup };
}

function isInput(name: string): boolean {
  return isSettingsFile(name) || isDesignFile(name);
}

/** A world's settings and design may be the only record of its seed and its marks, so the last few of each outlive it. */
function keepInputs(folder: string, names: readonly string[]): void {
  const history = workPath(folder, "history");
  for (const name of names) {
    Deno.mkdirSync(history, { recursive: true });
    Deno.copyFileSync(join(folder, name), join(history, `${timeStamp()}-${name}`));
  }
  for (const alike of Map.groupBy(namesIn(history), (name) => extname(name)).values()) {
    for (const name of alike.slice(0, -VERSIONS_KEPT)) discard(join(history, name));
  }
}

/** Files that stayed keep their old checksums, or they would pass for the user's. */
async function adoptRecord(folder: string, pending: Pending, stayed: readonly string[]): Promise<void> {
  const from = workPath(folder, "pending.json");
  const to = workPath(folder, "record.json");
  if (stayed.length > 0) {
    const before = Object.entries(readRecord(to)?.files ?? {}).filter(([name]) => stayed.includes(name));
    await writeRecord(from, { ...pending, files: { ...pending.files, ...Object.fromEntries(before) } });
  }
  await moveAll([{ from, to, shownAs: to }]);
}
