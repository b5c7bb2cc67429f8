// The library's calls, made on another thread. Parts of each run on the thread that calls, which a server cannot spare.
import type { RunOptions } from "../compute/options.ts";
import { type Task, Thread } from "../compute/thread.ts";

/** Where each call is found, so that a thread loads only what it is asked for. Every call takes its options last. */
const MODULES = {
  changesOverlay: () => import("./overlays.ts"),
  coast: () => import("./sketch.ts"),
  gallery: () => import("./sketch.ts"),
  inspect: () => import("./inspect.ts"),
  install: () => import("./install.ts"),
  isUnplayed: () => import("./folder_state.ts"),
  openScene: () => import("./scene.ts"),
  previewScene: () => import("./sketch.ts"),
  render: () => import("./render.ts"),
  revise: () => import("./revise.ts"),
  sketch: () => import("./sketch.ts"),
  survey: () => import("./overlays.ts"),
  usersHeightmap: () => import("./folder_state.ts"),
};

type CallName = keyof typeof MODULES;
type Exported<Name extends CallName> = Awaited<ReturnType<typeof MODULES[Name]>>;
type Call<Name extends CallName> = Extract<Exported<Name>[Name & keyof Exported<Name>], (...args: never) => unknown>;
type Arguments<Name extends CallName> = Extract<Required<Parameters<Call<Name>>>, unknown[]>;
type Result<Name extends CallName> = Awaited<ReturnType<Call<Name>>>;

export const callTask: Task<{ name: CallName; operands: unknown[]; options: object }, unknown> = {
  module: import.meta.url,
  name: "library call",
  async run({ name, operands, options }, hooks): Promise<unknown> {
    const call = Reflect.get(await MODULES[name](), name);
    return call(...operands, { ...options, ...hooks });
  },
};

/** Worth keeping for short calls, which take less time than starting a thread does. */
export class LibraryThread implements Disposable {
  readonly #thread = new Thread();

  call<Name extends CallName>(name: Name, ...args: Arguments<Name>): Promise<Result<Name>> {
    // These three cannot be copied to a thread, so they are relayed.
    const { signal, onProgress, onMessage, ...options } = args.at(-1) as RunOptions;
    const input = { name, operands: args.slice(0, -1), options };
    return this.#thread.call(callTask, input, { signal, onProgress, onMessage }) as Promise<Result<Name>>;
  }

  [Symbol.dispose](): void {
    this.#thread[Symbol.dispose]();
  }
}

/** Makes one call on a thread of its own, whose memory all goes back to the system afterwards. */
export async function callOnNewThread<Name extends CallName>(
  name: Name,
  ...args: Arguments<Name>
): Promise<Result<Name>> {
  using thread = new LibraryThread();
  return await thread.call(name, ...args);
}
