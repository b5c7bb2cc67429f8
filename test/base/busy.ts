// Stands in for a Windows program that has a file open.
import { basename } from "node:path";

/** Until it is disposed of, the first `times` renames or removals of a file called `name` fail. Waits take no time. */
export function holdOpen(name: string, times = Infinity): Disposable {
  const { renameSync, removeSync } = Deno;
  const { setTimeout } = globalThis;
  const refuse = (path: string | URL): void => {
    const isHeld = basename(String(path)) === name && !String(path).includes(".terrane");
    if (isHeld && times-- > 0) throw new Deno.errors.PermissionDenied("Access is denied. (os error 5)");
  };
  Deno.renameSync = (from, to) => {
    [from, to].forEach(refuse);
    renameSync(from, to);
  };
  Deno.removeSync = (path, options) => {
    refuse(path);
    removeSync(path, options);
  };
  Object.assign(globalThis, { setTimeout: (resume: () => void) => setTimeout(resume) });
  return {
    [Symbol.dispose]() {
      Object.assign(Deno, { renameSync, removeSync });
      Object.assign(globalThis, { setTimeout });
    },
  };
}
