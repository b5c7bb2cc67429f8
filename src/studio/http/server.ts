// The studio: a page for making and looking at worlds, and the local server behind it.
import type { RunOptions } from "../../api/running.ts";
import { basename, dirname } from "../../base/deps.ts";
import { InputError, unlessMissing } from "../../base/errors.ts";
import { DEFAULT_SETTINGS_FILE, findSettingsFile } from "../../settings/file.ts";
import { StudioFolder } from "../project/studio_folder.ts";
import { answer } from "./routes.ts";
import { StudioState } from "./state.ts";

const LOOPBACK = "127.0.0.1";
const USUAL_PORT = 7420;

type Server = Deno.HttpServer<Deno.NetAddr>;

interface StudioOptions {
  /** 0 is any that is free. Default: the usual one if it is free. */
  port?: number;
  /** For its renders. */
  run?: Pick<RunOptions, "backend" | "threads" | "memory" | "chunkSize">;
}

interface Studio extends AsyncDisposable {
  url: string;
}

/** `target` is a world, a settings file, or a folder that has either. Closing waits for a render to tidy up. */
export async function openStudio(target = ".", { port, run = {} }: StudioOptions = {}): Promise<Studio> {
  const { folder, file } = locate(target);
  await using stack = new AsyncDisposableStack();
  const home = stack.use(new StudioFolder(folder));
  const state = stack.use(new StudioState(home, run));
  await resume(state, file);

  const closing = new AbortController();
  const server = listen(port, closing.signal, (request) => answer(state, request));
  stack.defer(() => {
    closing.abort();
    return server.finished;
  });
  const opened = stack.move();
  const { hostname, port: chosen } = server.addr;
  return { url: `http://${hostname}:${chosen}/`, [Symbol.asyncDispose]: () => opened.disposeAsync() };
}

function locate(target: string): { folder: string; file?: string } {
  if (unlessMissing(() => Deno.statSync(target))?.isDirectory) return { folder: target };
  const path = findSettingsFile(target) ?? target;
  if (!unlessMissing(() => Deno.statSync(path))) throw new InputError(`${target}: no such world or settings file`);
  return { folder: dirname(path), file: basename(path) };
}

/** Takes up the named settings, or the folder's usual ones, with the world that they make; or else the newest world of ours. */
async function resume({ home, project }: StudioState, named?: string): Promise<void> {
  const file = named ?? home.settingsFiles().find((name) => name === DEFAULT_SETTINGS_FILE);
  if (file !== undefined) return void await project.load(file);
  const worlds = home.worlds();
  // A server's copy is newer than the world that it was made from.
  const newest = worlds.find((name) => project.world.ownerOf(name) === "ours") ?? worlds.at(0);
  if (newest) await project.open(newest, { evenIfDamaged: true });
}

function listen(port: number | undefined, signal: AbortSignal, handler: Deno.ServeHandler): Server {
  try {
    return Deno.serve({ hostname: LOOPBACK, port: port ?? USUAL_PORT, signal, onListen(): void {} }, handler);
  } catch (error) {
    if (!(error instanceof Deno.errors.AddrInUse)) throw error;
    if (port === undefined) return listen(0, signal, handler);
    throw new InputError(`port ${port} is in use: choose another, or leave out --port`);
  }
}
