// The command line, followed by the process's peak resident memory in bytes.
import { main } from "../../src/cli/main.ts";
import { peakKiB } from "./peak.ts";

const status = await main(Deno.args);
console.error(`peak ${1024 * peakKiB()}`);
Deno.exit(status);
