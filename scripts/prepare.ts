// Builds dist/, the package's JavaScript and types, since Deno strips no types under node_modules. npm runs this before
// it packs a clone, which it also does to install from a git URL.
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { extractSync } from "npm:tar@8.2.0";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const DIST = join(ROOT, "dist");
const TARBALL = join(DIST, "built.tgz");

/** npm takes these from the clone itself. */
const BESIDE_DIST = /^package\/(package\.json|\w+\.md|docs\/|examples\/)/;

rmSync(DIST, { recursive: true, force: true });
mkdirSync(DIST);

// Without --quiet, Deno warns of each private module that it gets no types. Source maps would hold this machine's paths.
const args = ["pack", "--quiet", "--allow-dirty", "--no-source-maps", "--output", TARBALL];
const { code } = await new Deno.Command(Deno.execPath(), { args, cwd: ROOT }).spawn().status;
if (code !== 0) Deno.exit(code);

extractSync({ file: TARBALL, cwd: DIST, strip: 1, filter: (path) => !BESIDE_DIST.test(path), strict: true });
rmSync(TARBALL);
