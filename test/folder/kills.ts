// Killing a run in a process of its own.
import { assert, join } from "../deps.ts";
import { ROOT } from "../support.ts";

export function posixTest(name: string, fn: () => Promise<void>): void {
  Deno.test({ name, fn, ignore: Deno.build.os === "windows" });
}

/** Whether the child was killed, as against finishing. */
export async function killed(...args: string[]): Promise<boolean> {
  const { code, signal, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "--quiet", join(ROOT, "test", "folder", "killed_save.ts"), ...args],
  }).output();
  assert.ok(code === 0 || signal === "SIGKILL", new TextDecoder().decode(stderr));
  return code !== 0;
}
