// The command line, followed by the process's peak resident memory in bytes.
import { main } from "../../src/cli/main.ts";

function peakKiB(): number {
  if (Deno.build.os !== "linux") return process.resourceUsage().maxRSS;
  // There, maxRSS starts from the size of the parent process.
  return Number(/VmHWM:\s*(\d+)/.exec(Deno.readTextFileSync("/proc/self/status"))![1]);
}

const status = await main(Deno.args);
console.error(`peak ${1024 * peakKiB()}`);
Deno.exit(status);
