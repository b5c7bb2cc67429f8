// The npm package, made from the working tree and installed by npm into a new folder.
import { existsSync, globSync } from "node:fs";
import { delimiter } from "node:path";
import { pathToFileURL } from "node:url";
import manifest from "../../package.json" with { type: "json" };
import { currentManifest } from "../../scripts/manifest.ts";
import { assert, dirname, join } from "../deps.ts";
import { deno, programTest, run, tempFolder } from "../support.ts";
import { assertQuickWorld, assertStudioWorks, cloneInto, PUBLISH, RENDER, renderByScript } from "./installing.ts";

const FOLDERS = Deno.env.get("PATH")!.split(delimiter);
const WITH_DENO = { PATH: [dirname(Deno.execPath()), ...FOLDERS].join(delimiter) };

/** Puts a deno that only fails first on the PATH, since its real folder may be Node's too. */
function withoutDeno(folder: string): { PATH: string } {
  Deno.writeTextFileSync(join(folder, "deno"), "#!/bin/sh\nexit 127\n", { mode: 0o755 });
  return { PATH: [folder, ...FOLDERS].join(delimiter) };
}

/** Makes `project`, installs into it, and gives the package's folder. */
async function install(project: string, args: string[], env: { PATH: string }): Promise<string> {
  Deno.mkdirSync(project);
  Deno.writeTextFileSync(join(project, "package.json"), "{}");
  await run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", ...args], project, env);
  return join(project, "node_modules", manifest.name);
}

/** Without --no, a missing command would be sought in the registry. */
const terrane = (args: string[], project: string, env: { PATH: string }) =>
  run("npx", ["--no", "--", "terrane", ...args], project, env);

async function assertRendersBothWays(project: string, env: { PATH: string }): Promise<void> {
  await terrane(RENDER, project, env);
  await assertQuickWorld(project);
  Deno.removeSync(join(project, "maps"), { recursive: true });
  await renderByScript(project, manifest.name, "cpu");
}

/** Links into src/ are for those who have a clone. */
function assertLinksWork(folder: string): void {
  const links = globSync(["README.md", "docs/*.md"], { cwd: folder }).flatMap((page) =>
    [...Deno.readTextFileSync(join(folder, page)).matchAll(/\]\((?!\.\.\/src\/)([^):#]+)[)#]/g)]
      .map(([, target]) => join(folder, dirname(page), target))
  );
  assert.ok(links.length > 50);
  assert.deepEqual(links.filter((path) => !existsSync(path)), []);
}

Deno.test("package.json follows deno.json and the source", () => {
  assert.deepEqual(manifest, currentManifest(), "package.json is out of date: run deno task manifest");
});

programTest("an install from a git URL renders by command and by script, for someone with no Deno", "npm", async () => {
  using temp = tempFolder();
  const clone = await cloneInto(temp.file("clone"));
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgSign=false"];
  for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "All"]]) await run("git", args, clone);

  const project = temp.file("my game");
  const env = withoutDeno(temp.path);
  await install(project, [`git+${pathToFileURL(clone)}`], env);
  await assertRendersBothWays(project, env);
  await assert.rejects(terrane(["render", "--map-size=3"], project, env), /--map-size must be/);
});

programTest("the tarballs install, with all that the README links to", "npm", async () => {
  using temp = tempFolder();
  const clone = await cloneInto(temp.file("clone"));
  const tarball = join(clone, `terrane-terrane-${manifest.version}.tgz`);

  assert.doesNotMatch((await deno(["task", "pack"], clone, WITH_DENO)).stderr, /warn(?!$)|could not/im);
  const project = temp.file("project");
  const installed = await install(project, ["--omit=optional", tarball], WITH_DENO);
  assertLinksWork(installed);
  await assertRendersBothWays(project, WITH_DENO);
  await deno(["check", "--all", "script.ts"], project);
  await terrane(PUBLISH, project, WITH_DENO);
  assert.ok(existsSync(join(project, "site", "poster.png")));
  await assertStudioWorks(["-A", join(installed, "dist", "cli.js")], project);

  // Deno's own has no command, since its package.json is not ours to write.
  await deno(["pack", "--allow-dirty"], clone);
  const plain = await install(temp.file("plain"), [tarball], WITH_DENO);
  assertLinksWork(plain);
  await renderByScript(temp.file("plain"), manifest.name, "cpu");
  const { stdout } = await deno(["run", "-A", join(plain, "cli.js"), "--version"], temp.file("plain"));
  assert.equal(stdout, `terrane ${manifest.version}\n`);
});
