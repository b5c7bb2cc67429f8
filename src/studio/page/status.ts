// The server's status, as signals.
import type { Status } from "../protocol.ts";
import { computed, type ReadonlySignal, signal } from "./deps.ts";

const status = signal<Status>({ session: "", formVersion: 0, designVersion: 0, maps: {}, log: [], memory: "" });

/** The status arrives whole and often. A part of it tells its readers only when it differs. */
function partOf<T>(pick: (status: Status) => T): ReadonlySignal<T> {
  const json = computed(() => JSON.stringify([pick(status.value)]));
  return computed(() => JSON.parse(json.value)[0] ?? undefined);
}

export const maps = partOf(({ maps }) => maps);
export const world = partOf(({ maps }) => maps.world);
export const shownKind = partOf(({ shown }) => shown);
export const shownMap = partOf(({ maps, shown }) => shown && maps[shown]);
export const job = partOf(({ job }) => job);
export const log = partOf(({ log }) => log);
export const memory = partOf(({ memory }) => memory);
export const versions = partOf(({ session, formVersion, designVersion }) => ({ session, formVersion, designVersion }));
export const connected = signal(true);

/** What one tab tells the others. A tab that has just opened asks for the latest. */
type News = Status | "lost" | "asking";

/**
 * Resolves once the first status is in. A browser allows one server six connections among all its tabs, so only the
 * tab that holds a lock listens, and it tells the others. When it closes, the lock goes to the next.
 */
export function followStatus(): Promise<void> {
  const tabs = new BroadcastChannel("status");
  const { promise: first, resolve } = Promise.withResolvers<void>();
  let heard: News | undefined;
  const take = (news: Status | "lost"): void => {
    connected.value = news !== "lost";
    if (news === "lost") return;
    status.value = news;
    resolve();
  };
  const hear = (news: Status | "lost"): void => {
    tabs.postMessage(heard = news);
    take(news);
  };
  tabs.onmessage = ({ data }: MessageEvent<News>) => data === "asking" ? heard && tabs.postMessage(heard) : take(data);
  tabs.postMessage("asking");
  navigator.locks.request("status", () => {
    // The browser reconnects by itself, so the lock is never given up.
    const events = new EventSource("/events");
    events.onmessage = ({ data }) => hear(JSON.parse(data));
    events.onerror = () => hear("lost");
    return new Promise(() => {});
  });
  return first;
}
