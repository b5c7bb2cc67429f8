// Making a server's folder of the open world.
import type { Job } from "../protocol.ts";
import { call, singly } from "./api.ts";
import { bind, type Child, div, el, part } from "./dom.ts";
import { currentForm, start, titleOf } from "./form.ts";
import { endOf, isBusy } from "./job_bar.ts";
import { ask } from "./notices.ts";
import { job, world } from "./status.ts";

export function mountInstall(): void {
  bind(part("button", "install"), () => ({ disabled: !world.value || isBusy(job.value) })).onclick = () => install();
}

export const install = singly(async () => {
  await currentForm();
  const { world, lacks, offers } = await call("templates", {});
  const title = `Install ${titleOf(world)} on a server`;
  if (offers.length === 0) {
    const help = `There is no template in ${start.folder}. Copy the server's dist/Creative folder there, or start ` +
      "the studio in a folder that holds both the server and the world.";
    return void await ask({ title, body: () => [el("p", {}, help)] });
  }

  const out = el("input", { value: offers[0].out, required: true, spellcheck: false });
  const template = el("select", {}, ...offers.map(({ template }) => el("option", { value: template }, template)));
  template.onchange = () => out.value = offers[template.selectedIndex].out;
  const body = (): Child[] => [
    el("p", {}, "This makes a new folder that the server's launcher offers, with the map and its spawn points."),
    lacks &&
    el("p", { className: "finding warning" }, `It installs ${titleOf(world)} as it is on disk, without ${lacks}.`),
    el("label", {}, "Template: a world that nobody has played on", template),
    el("label", {}, `New folder, in ${start.folder}`, out),
  ];
  if (!await ask({ title, body, yes: "Install" })) return;

  const ended = await endOf(await call("install", { world, template: template.value, out: out.value }));
  if (ended.state === "cancelled") return;
  await ask({
    title: ended.installed ? "Installed" : "Not installed",
    body: () => account(ended),
    className: "install",
  });
});

function account({ state, outcome, installed }: Job): Child[] {
  const sentences = outcome.map((text) => el("p", { className: state }, text));
  if (!installed) return sentences;
  const warnings = installed.warnings.map((text) => el("p", { className: "finding warning" }, text));
  const rows = installed.changes.map(({ file, text }, i, all) =>
    el("tr", {}, el("th", {}, file === all[i - 1]?.file ? "" : file), el("td", {}, text))
  );
  return [...sentences, div("account", ...warnings, el("table", {}, ...rows))];
}
