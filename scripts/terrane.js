#!/usr/bin/env node
// The terrane command of the npm package. Node starts it, since that is all that npm's shims can count on, and it hands
// over to Deno.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { constants } from "node:os";
import process from "node:process";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));

/** Packages come from where npm put them, and the user's project has no say in how Terrane runs. */
const DENO_FLAGS = ["-A", "--node-modules-dir=manual", "--no-config", "--no-lock"];

function denoProgram() {
  try {
    // The package's own command would be one more process between us, which Ctrl-C ends before Terrane has tidied up.
    return createRequire(import.meta.url)("deno/install_api.cjs").runInstall();
  } catch {
    // The package is optional, and has no build for some systems.
    return "deno";
  }
}

const deno = spawn(denoProgram(), ["run", ...DENO_FLAGS, CLI, ...process.argv.slice(2)], {
  stdio: "inherit",
  env: { ...process.env, DENO_NO_UPDATE_CHECK: "1" },
});

// A terminal sends these to Deno too, and a second one would cut its tidying short. So we only wait.
for (const signal of ["SIGINT", "SIGBREAK", "SIGHUP"]) process.on(signal, () => {});
process.on("SIGTERM", () => deno.kill("SIGTERM"));

deno.on("error", ({ message }) => {
  console.error(`terrane could not start Deno (${message}). Install Deno 2.9 or later from https://deno.com`);
  process.exit(1);
});
deno.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
