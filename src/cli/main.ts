import { InputError, messageOf } from "../base/errors.ts";
import { didYouMean, quote } from "../base/text.ts";
import { version } from "../base/version.ts";
import { type Command, readArguments } from "./command.ts";
import { commandHelp, overview } from "./help.ts";
import { Terminal } from "./terminal.ts";

/** Each is loaded when it is run, so that none pays at the start for the others' modules. */
const COMMANDS: Record<string, () => Promise<Command>> = {
  render: async () => (await import("./render.ts")).renderCommand,
  preview: async () => (await import("./render.ts")).previewCommand,
  revise: async () => (await import("./revise.ts")).reviseCommand,
  init: async () => (await import("./init.ts")).initCommand,
  inspect: async () => (await import("./inspect.ts")).inspectCommand,
  install: async () => (await import("./install.ts")).installCommand,
  publish: async () => (await import("./publish.ts")).publishCommand,
  contours: async () => (await import("./contours.ts")).contoursCommand,
  export: async () => (await import("./export.ts")).exportCommand,
  hex: async () => (await import("./hex.ts")).hexCommand,
  studio: async () => (await import("./studio.ts")).studioCommand,
};

const EXIT = { ok: 0, failure: 1, badInput: 2, interrupted: 130 };
const STOP_SIGNALS: Deno.Signal[] = Deno.build.os === "windows"
  ? ["SIGINT", "SIGBREAK"]
  : ["SIGINT", "SIGTERM", "SIGHUP"];
const HELP_FLAGS = ["--help", "-h"];

export async function allCommands(): Promise<Record<string, Command>> {
  const entries = Object.entries(COMMANDS).map(async ([name, load]) => [name, await load()]);
  return Object.fromEntries(await Promise.all(entries));
}

/** Runs a command line, and returns its exit status. */
export async function main(argv: string[]): Promise<number> {
  const [name = "help", ...args] = argv[0] === "help" && argv.length > 1 ? [argv[1], "--help"] : argv;
  const command = Object.hasOwn(COMMANDS, name) ? await COMMANDS[name]() : undefined;
  if (name === "--version") return print(`terrane ${version}`);
  if (name === "help" || HELP_FLAGS.includes(name)) return print(overview(await allCommands()));
  if (command && args.some((arg) => HELP_FLAGS.includes(arg))) return print(commandHelp(name, command));

  const stop = new AbortController();
  const parsed = command && readArguments(command, args);
  const { json, quiet, ...flags } = parsed?.flags ?? {};
  const terminal = new Terminal(stop.signal, { json: json === true, quiet: quiet === true });
  for (const signal of STOP_SIGNALS) {
    // The first lets the run tidy up. The second does not wait: the next run tidies instead.
    Deno.addSignalListener(signal, () => stop.signal.aborted ? Deno.exit(EXIT.interrupted) : stop.abort());
  }
  try {
    if (!parsed) {
      const hint = didYouMean(name, Object.keys(COMMANDS)) || " (terrane --help lists them)";
      throw new InputError(`${quote(name)} is not a command${hint}`);
    }
    if (!command.takesSettings && parsed.problems.length > 0) throw new InputError(parsed.problems);
    return await command.run({ ...parsed, flags: Object.assign(flags, terminal.hooks) }, terminal) ?? EXIT.ok;
  } catch (error) {
    return report(error, terminal);
  }
}

function print(text: string): number {
  console.log("%s", text);
  return EXIT.ok;
}

function report(error: unknown, terminal: Terminal): number {
  if (terminal.signal.aborted) {
    terminal.complain("Stopped.");
    return EXIT.interrupted;
  }
  if (error instanceof InputError) {
    for (const problem of error.problems) terminal.complain(`error: ${problem}`);
    return EXIT.badInput;
  }
  // The system's refusals (a full disk, no permission) explain themselves. These kinds are our own bugs.
  const isBug = error instanceof Error &&
    ["TypeError", "RangeError", "ReferenceError", "RuntimeError"].includes(error.name);
  for (const line of `error: ${isBug ? error.stack : messageOf(error)}`.split("\n")) terminal.complain(line);
  return EXIT.failure;
}
