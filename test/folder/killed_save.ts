// Saves smallWorld(200), renders, installs or publishes, and dies without warning at a chosen moment.
// Usage: killed_save.ts save FOLDER N (before the nth rename or removal) | render FOLDER STAGE
//   | install FOLDER STAGE WORLD TEMPLATE | publish FOLDER STAGE WORLD
import { install, publish, render, saveWorld } from "../../mod.ts";
import { QUICK } from "../support.ts";
import { LIGHT, smallWorld } from "./worlds.ts";

const [job, out, moment, world, template] = Deno.args;
const die = (): void => Deno.kill(Deno.pid, "SIGKILL");

if (job === "render") {
  await render(QUICK, { ...LIGHT, out, onProgress: ({ stage }) => stage === moment && die() });
} else if (job === "install") {
  await install(world, { template, out, onProgress: ({ stage }) => stage === moment && die() });
} else if (job === "publish") {
  await publish(world, { out, force: true, onProgress: ({ stage }) => stage === moment && die() });
} else {
  let left = Number(moment);
  let swapping = false;
  const { renameSync, removeSync } = Deno;
  Deno.renameSync = (from, to) => {
    swapping = true;
    if (--left === 0) die();
    renameSync(from, to);
  };
  Deno.removeSync = (path, options) => {
    if (swapping && !options?.recursive && --left === 0) die();
    removeSync(path, options);
  };
  await saveWorld(smallWorld(200), out, { ...LIGHT, force: true });
}
