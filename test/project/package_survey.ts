// The npm package, made from the working tree and installed by npm into a new folder.
import { existsSync, globSync } from "node:fs";
import { delimiter } from "node:path";
import { pathToFileURL } from "node:url";
import manifest from "../../package.json" with { type: "json" };
import { assert, dirname, join } from "../deps.ts";
import { deno, programTest, run, tempFolder } from "../support.ts";
import { hashes } from "../worlds.ts";
import { assertQuickWorld, assertStudioWorks, cloneInto, PUBLISH, RENDER, renderByScript } from "./installing.ts";

const FOLDERS = Deno.env.get("PATH")!.split(delimiter);
const WITH_DENO = { PATH: [dirname(Deno.execPath()), ...FOLDERS].join(delimiter) };

/** Puts a deno that only fails first on the PATH, since its real folder may be Node's too. */
function withoutDeno(folder: string): { PATH: string } {
  Deno.writeTextFileSync(join(folder, "deno"), "#!/bin/sh\nexit 127\n", { mode: 0o755 });
  return { PATH: [folder, ...FOLDERS].join(delimiter) };
}

/** Installs into `project` as its only dependency, and gives the package's folder. */
async function install(project: string, args: string[], env: { PATH: string }): Promise<string> {
  Deno.mkdirSync(project, { recursive: true });
  Deno.writeTextFileSync(join(project, "package.json"), "{}");
  await run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", ...args], project, env);
  return join(project, "node_modules", manifest.name);
}

/** Without --no, a missing command would be sought in the registry. */
const terrane = (args: string[], project: string, env: { PATH: string }) =>
  run("npx", ["--no", "--", "terrane", ...args], project, env);

/** Links into src/ are for those who have a clone. */
function assertLinksWork(folder: string): void {
  const links = globSync(["*.md", "docs/**/*.md"], { cwd: folder }).flatMap((page) =>
    [...Deno.readTextFileSync(join(folder, page)).matchAll(/\]\((?!\.\.\/src\/)([^):#]+)[)#]/g)]
      .map(([, target]) => join(folder, dirname(page), target))
  );
  assert.ok(links.length > 50);
  assert.deepEqual(links.filter((path) => !existsSync(path)), []);
}

/** The hash of each of a package's files. */
function contentsOf(folder: string) {
  const files = globSync("**", { cwd: folder }).filter((path) => Deno.statSync(join(folder, path)).isFile);
  return hashes(folder, files.sort());
}

programTest("the npm package works from a git URL with no Deno, and from either tarball", "npm", async () => {
  using temp = tempFolder();
  const clone = await cloneInto(temp.file("clone"));
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgSign=false"];
  for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "All"]]) await run("git", args, clone);

  const project = temp.file("my game");
  const env = withoutDeno(temp.path);
  const installed = await install(project, [`git+${pathToFileURL(clone)}`], env);
  assertLinksWork(installed);
  await terrane(RENDER, project, env);
  await assertQuickWorld(project);
  Deno.removeSync(join(project, "maps"), { recursive: true });
  await renderByScript(project, manifest.name, "cpu");
  await deno(["check", "--all", "script.ts"], project);
  await assert.rejects(terrane(["render", "--map-size=3"], project, env), /--map-size must be/);
  await terrane(PUBLISH, project, env);
  assert.ok(existsSync(join(project, "site", "poster.png")));
  await assertStudioWorks(["-A", join(installed, "dist", "cli.js")], project);

  // npm's tarball has the very same files, so all that is left to try is the Deno on the PATH.
  const fromGit = contentsOf(installed);
  const tarball = join(clone, `terrane-terrane-${manifest.version}.tgz`);
  assert.doesNotMatch((await deno(["task", "pack"], clone, WITH_DENO)).stderr, /warn(?!$)|could not/im);
  const other = temp.file("other");
  assert.deepEqual(contentsOf(await install(other, ["--omit=optional", tarball], WITH_DENO)), fromGit);
  await terrane(RENDER, other, WITH_DENO);
  await assertQuickWorld(other);
  Deno.removeSync(join(other, "maps"), { recursive: true });

  // Deno's own has no command, since its package.json is not ours to write. It shares the last one's dependencies.
  await deno(["pack", "--allow-dirty", "--output", temp.file("plain.tgz")], clone);
  const plain = await install(other, [temp.file("plain.tgz")], WITH_DENO);
  assertLinksWork(plain);
  await renderByScript(other, manifest.name, "cpu");
  const { stdout } = await deno(["run", "-A", join(plain, "cli.js"), "--version"], other);
  assert.equal(stdout, `terrane ${manifest.version}\n`);
});
