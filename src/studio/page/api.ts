import type { Actions, Input, Output } from "../protocol.ts";

/** Rejects with the server's own words. Whatever nobody catches is shown to the user: see notices.ts. */
export async function call<Name extends keyof Actions>(name: Name, input: Input<Name>): Promise<Output<Name>> {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(input) };
  const response = await fetch(`/api/${name}`, request).catch(() => {
    throw new Error("The studio is not answering. Start it again with terrane studio.");
  });
  const body = await response.json();
  if (!response.ok) throw new Error(body.problems.join("\n"), { cause: response });
  return body;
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
