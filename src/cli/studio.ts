import { command } from "./command.ts";
import { RUN_FLAGS } from "./shared.ts";

export const studioCommand = command({
  summary: "Open the studio: settings, renders and a deep-zoom map, in your browser",
  operand: "[WORLD or FILE.properties]",
  flags: {
    port: { type: "integer", min: 0, max: 65535, help: "The port to listen on (default 7420, or any that is free)" },
    ...RUN_FLAGS,
  },
  async run({ operand, flags: { port, backend, threads, memory, chunkSize } }, terminal): Promise<void> {
    // Loaded only now, so that no other command pays for it.
    const { openStudio } = await import("../studio/http/server.ts");
    await using studio = await openStudio(operand, { port, run: { backend, threads, memory, chunkSize } });
    terminal.result({ url: studio.url }, [`The studio is at ${studio.url}`, "Press Ctrl-C to stop it."]);
    const { signal } = terminal;
    if (!signal.aborted) await new Promise((stopped) => signal.addEventListener("abort", stopped));
  },
});
