import type { Actions, Input, Output } from "../protocol.ts";

/** A browser refuses such requests once they come to 64 KiB in all. */
const MOST_KEPT_ALIVE = 8192;

/** Rejects with the server's own words. Whatever nobody catches is shown to the user: see notices.ts. */
export async function call<Name extends keyof Actions>(name: Name, input: Input<Name>): Promise<Output<Name>> {
  const body = JSON.stringify(input);
  // An edit then reaches the studio even if its tab is closed at once.
  const keepalive = ["change", "redraw"].includes(name) && body.length < MOST_KEPT_ALIVE;
  const request = { method: "POST", headers: { "content-type": "application/json" }, body, keepalive };
  const response = await fetch(`/api/${name}`, request).catch(() => {
    throw new Error("The studio is not answering. Start it again with terrane studio.");
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.problems.join("\n"), { cause: response });
  return answer;
}

/** Whether the server said no, as against saying nothing. */
export const isRefusal = (error: unknown): boolean => error instanceof Error && error.cause instanceof Response;

/** Runs `work` once at a time. All the calls that come while it is running make for one more run, and wait for it. */
export function coalesced(work: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let wanted = false;
  const run = async (): Promise<void> => {
    try {
      while (wanted) {
        wanted = false;
        await work();
      }
    } finally {
      running = undefined;
    }
  };
  return () => {
    wanted = true;
    return running ??= run();
  };
}

/** Ignores calls while `action` is running, so that a double click is one click. */
export function singly<Args extends unknown[]>(
  action: (...args: Args) => Promise<unknown>,
): (...args: Args) => Promise<void> {
  let isRunning = false;
  return async (...args) => {
    if (isRunning) return;
    isRunning = true;
    await action(...args).finally(() => isRunning = false);
  };
}
