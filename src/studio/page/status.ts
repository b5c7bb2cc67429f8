// The server's status, as signals.
import type { Status } from "../protocol.ts";
import { signal } from "./deps.ts";
import { distinct } from "./dom.ts";

const status = signal<Status>({
  session: "",
  formVersion: 0,
  designVersion: 0,
  maps: {},
  remarks: [],
  log: [],
  memory: "",
});

// The status arrives whole and often, and most of it stays the same.
export const maps = distinct(() => status.value.maps);
export const world = distinct(() => status.value.maps.world);
export const shownKind = distinct(() => status.value.shown);
export const shownMap = distinct(() => shownKind.value && maps.value[shownKind.value]);
export const job = distinct(() => status.value.job);
export const remarks = distinct(() => status.value.remarks);
export const log = distinct(() => status.value.log);
export const memory = distinct(() => status.value.memory);
export const session = distinct(() => status.value.session);
export const formVersion = distinct(() => status.value.formVersion);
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
