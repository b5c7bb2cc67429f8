// Results go to stdout. Progress and messages go to stderr: a bar on a terminal, and plain lines elsewhere.
import type { Message, Progress, RunOptions } from "../api/running.ts";
import { printable } from "../base/text.ts";

const BAR_CELLS = 24;
const REDRAW_MS = 80;
/** In a log, a long step gets a line this often. */
const LOG_MS = 10_000;

function duration(seconds: number): string {
  const whole = Math.ceil(seconds);
  return whole < 90 ? `${whole} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
}

export type Row = readonly [label: string, value: string];

/** A value of several lines, with the label beside the first. */
export const labelled = (label: string, lines: string[]): Row[] => lines.map((line, i) => [i === 0 ? label : "", line]);

/** Lines of labels and values, with the values lined up. */
export function table(rows: readonly Row[], indent = "  "): string[] {
  const width = Math.max(...rows.map(([label]) => label.length));
  return rows.map(([label, value]) => `${indent}${label.padEnd(width)}  ${value}`);
}

export class Terminal {
  /** Everything that the user has been told, for --json. */
  readonly #messages: Message[] = [];
  readonly #live = Deno.stderr.isTerminal();
  readonly #stepsLogged = new Set<string>();
  #shownAt = -Infinity;
  #barShowing = false;

  constructor(readonly signal: AbortSignal, private readonly mode: { json: boolean; quiet: boolean }) {}

  /** The options by which a call of the library reports here, and is stopped. */
  get hooks(): Pick<RunOptions, "signal" | "onProgress" | "onMessage"> {
    return { signal: this.signal, onProgress: this.#progress.bind(this), onMessage: this.message.bind(this) };
  }

  #progress({ stage, fraction, secondsLeft }: Progress): void {
    const isNew = !this.#stepsLogged.has(stage);
    const waited = performance.now() - this.#shownAt;
    if (this.mode.quiet || (!isNew && waited < (this.#live ? REDRAW_MS : LOG_MS))) return;
    this.#stepsLogged.add(stage);
    this.#shownAt = performance.now();

    const left = secondsLeft === undefined ? "" : `, ${duration(secondsLeft)} left`;
    const text = `${String(Math.floor(100 * fraction)).padStart(3)}% ${stage}${left}`;
    if (!this.#live) return console.error(text);
    const bar = "█".repeat(Math.round(BAR_CELLS * fraction)).padEnd(BAR_CELLS, "░");
    this.#write(`\r${bar} ${text}\x1b[K`);
    this.#barShowing = true;
  }

  message(message: Message): void {
    this.#messages.push(message);
    if (message.kind === "warning") this.complain(`warning: ${message.text}`);
    else if (!this.mode.quiet) this.complain(message.text);
  }

  complain(line: string): void {
    this.#clearBar();
    console.error("%s", printable(line));
  }

  /** Prints `value` with --json, and otherwise the lines that describe it. */
  result(value: object, lines: readonly string[]): void {
    this.#clearBar();
    if (this.mode.json) console.log("%s", JSON.stringify({ ...value, messages: this.#messages }, null, 2));
    else if (!this.mode.quiet) console.log("%s", lines.map(printable).join("\n"));
  }

  #clearBar(): void {
    if (this.#barShowing) this.#write("\r\x1b[K");
    this.#barShowing = false;
  }

  #write(text: string): void {
    Deno.stderr.writeSync(new TextEncoder().encode(text));
  }
}
