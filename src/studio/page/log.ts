// What the studio has said, line by line.
import type { LogLine } from "../protocol.ts";
import { el, fill, part, watch } from "./dom.ts";
import { log, memory } from "./status.ts";
import { tab } from "./tabs.ts";

const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: "short", hourCycle: "h23" });

export function mountLog(): void {
  const list = part("ol", "log");
  watch(log, (lines) => fill(list, ...lines.map(logRow)).scrollTo({ top: list.scrollHeight }));
  watch(tab, () => list.scrollTo({ top: list.scrollHeight }));
  watch(memory, (text) => part("span", "memory").textContent = text);
}

function logRow({ time, kind, text }: LogLine): HTMLElement {
  return el("li", { className: kind }, el("time", {}, CLOCK.format(time)), el("span", {}, text));
}
