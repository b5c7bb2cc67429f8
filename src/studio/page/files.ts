// Opening worlds, and getting the settings in and out.
import type { Form } from "../protocol.ts";
import { call, singly } from "./api.ts";
import { type Child, el, live, part, watch } from "./dom.ts";
import { currentForm, form, start, titleOf } from "./form.ts";
import { ask, confirmed, notify, pick } from "./notices.ts";
import { ownerBadge } from "./standing.ts";

const RECORD = /(^|\/)rendered(-\d+)?\.properties$/;

export function mountFiles(): void {
  part("span", "folder").textContent = start.folder;
  document.title = `${start.folder} · Terrane`;
  live(part("span", "file"), () => [
    el("span", { className: "clipped" }, form.value.file ?? (form.value.revision ? "Changes" : "No settings file")),
    form.value.unsaved && el("span", { className: "badge" }, "unsaved"),
  ]);
  for (const [id, action] of Object.entries({ open, load, save, copy })) {
    part("button", id).onclick = singly(() => action());
  }
  watch(form, ({ nextRender, obstacle }) => part("button", "copy").disabled = !nextRender || obstacle !== undefined);
}

type Mode = keyof Form["unsavedIn"];

/** Whether those modes have nothing unsaved, or the user will do without it. */
export async function mayDiscard(title: string, yes: string, modes: readonly Mode[]): Promise<boolean> {
  const { unsavedIn, draft: { bookmark } } = await currentForm();
  const losses = modes.filter((mode) => unsavedIn[mode]).map((mode) => {
    const world = titleOf(bookmark[mode]!.world);
    const work = mode === "making"
      ? `settings and marks for ${world}, under Make`
      : `changes to ${world}, under Revise`;
    return `Your unsaved ${work}, will be lost.`;
  });
  return losses.length === 0 || await confirmed(title, losses, yes);
}

async function open(): Promise<void> {
  const { worlds } = await call("list", {});
  const choices = worlds.map((world) => ({ ...world, title: titleOf(world.name), note: ownerBadge(world.owner) }));
  const picked = await pick("Open a world", choices, "This folder has no world yet. Render Map makes one.");
  if (!picked) return;
  const replaced: Mode[] = picked.owner === "ours" || picked.hasSettings ? ["making", "revision"] : ["revision"];
  if (await mayDiscard(`Open ${picked.title}?`, "Open", replaced)) await call("open", { world: picked.name });
}

async function load(): Promise<void> {
  const { settingsFiles } = await call("list", {});
  const choices = settingsFiles.map((title) => ({ title }));
  const file = (await pick("Load settings", choices, "This folder has no .properties file yet."))?.title;
  if (file === undefined) return;
  if (await mayDiscard(`Load ${file}?`, "Load", ["making", "revision"])) await call("load", { file });
}

async function save(reason?: string): Promise<void> {
  const { file, revision, world, draft } = await currentForm();
  const first = revision ? `${titleOf(world.name).split("/").at(-1)}-changes` : "mapgen";
  // A world's rendered.properties is its record, and not a place for later changes.
  const usual = file === undefined || RECORD.test(file) ? `${first}.properties` : file;
  const name = el("input", { value: usual, required: true, spellcheck: false });
  const body = (): Child[] => [reason && el("p", {}, reason), el("label", {}, `File name, in ${start.folder}`, name)];
  if (!await ask({ title: revision ? "Save the changes" : "Save settings", body, yes: "Save" })) return;
  const { bookmark } = (await currentForm()).draft;
  if (JSON.stringify(bookmark) !== JSON.stringify(draft.bookmark)) {
    throw new Error("The project has changed meanwhile, so nothing was saved. Look at it, and try again.");
  }

  const { inTheWay } = await call("save", { file: name.value, replace: false });
  if (inTheWay.length > 0) {
    const remedy = "What is there now will be kept beside it, with .bak on the end of its name.";
    if (!await confirmed("Save over it?", [...inTheWay, remedy], "Replace")) return;
    await call("save", { file: name.value, replace: true });
  }
  notify("note", `Saved ${(await currentForm()).file}`);
}

async function copy(): Promise<void> {
  const { nextRender } = await currentForm();
  if (nextRender && !nextRender.commandLine) {
    await save("The command reads the design from its file, so save that first.");
  }
  const commandLine = form.value.nextRender?.commandLine;
  const main = form.value.revision ? "Write revision" : "Render Map";
  if (!commandLine) return;
  const body = (): HTMLElement[] => [
    el("p", {}, `Run in ${start.folder}, this makes the same world as ${main}.`),
    // A span for each flag, which a line would otherwise break at its dashes.
    el("pre", {}, ...commandLine.split(/(?<= )(?='?--)/).map((flag) => el("span", {}, flag))),
  ];
  if (!await ask({ title: "Command line", body, yes: "Copy" })) return;
  await navigator.clipboard.writeText(commandLine);
  notify("note", "Copied");
}
