// The library's calls, made on another thread. Parts of each run on the thread that calls, which a server cannot spare.
import type { RunOptions } from "../compute/options.ts";
import { type Task, Thread } from "../compute/thread.ts";
import { isUnplayed, usersHeightmap } from "./folder_state.ts";
import { inspect } from "./inspect.ts";
import { install } from "./install.ts";
import { render } from "./render.ts";
import { revise } from "./revise.ts";
import { openScene, previewScene } from "./scene.ts";
import { coast, gallery, sketch } from "./sketch.ts";

/** Each takes its options last. */
const CALLS = {
  coast,
  gallery,
  inspect,
  install,
  isUnplayed,
  openScene,
  previewScene,
  render,
  revise,
  sketch,
  usersHeightmap,
};

type CallName = keyof typeof CALLS;
type Arguments<Name extends CallName> = Extract<Required<Parameters<typeof CALLS[Name]>>, unknown[]>;
type Result<Name extends CallName> = Awaited<ReturnType<typeof CALLS[Name]>>;

export const callTask: Task<{ name: CallName; operands: unknown[]; options: object }, unknown> = {
  module: import.meta.url,
  name: "library call",
  run: ({ name, operands, options }, hooks) =>
    Reflect.apply(CALLS[name], null, [...operands, { ...options, ...hooks }]),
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
