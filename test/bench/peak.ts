/** The most resident memory that this process has had. */
export function peakKiB(): number {
  if (Deno.build.os !== "linux") return process.resourceUsage().maxRSS;
  // There, maxRSS starts from the size of the parent process.
  return Number(/VmHWM:\s*(\d+)/.exec(Deno.readTextFileSync("/proc/self/status"))![1]);
}
