import { problemsOf } from "../base/errors.ts";
import { withoutFlags } from "./errors.ts";
import type { LogLine } from "./protocol.ts";

const MOST_LINES = 200;

/** The latest lines of what the studio has done. */
export class Log {
  readonly lines: LogLine[] = [];

  add(kind: LogLine["kind"], text: string): void {
    this.lines.push({ time: Date.now(), kind, text: withoutFlags(text) });
    if (this.lines.length > MOST_LINES) this.lines.shift();
  }

  addError(error: unknown): void {
    for (const problem of problemsOf(error)) this.add("error", problem);
  }
}
