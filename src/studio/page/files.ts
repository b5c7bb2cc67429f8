// Opening worlds, and getting the settings in and out.
import { call } from "./api.ts";
import { el, live, part, watch } from "./dom.ts";
import { adopt, currentForm, form, start, titleOf, values } from "./form.ts";
import { ask, confirmed, notify, pick } from "./notices.ts";

export function mountFiles(): void {
  part("span", "folder").textContent = start.folder;
  document.title = `${start.folder} · Terrane`;
  live(part("span", "file"), () => [
    el("span", {}, form.value.file ?? "No settings file"),
    form.value.unsaved && el("span", { className: "badge" }, "unsaved"),
  ]);
  for (const [id, action] of Object.entries({ open, load, save, copy })) part("button", id).onclick = action;
  watch(form, ({ outlook }) => ["save", "copy"].forEach((id) => part("button", id).disabled = !outlook));
}

async function open(): Promise<void> {
  const { worlds } = await call("list", {});
  const titles = worlds.map(titleOf);
  const title = await pick("Open a world", titles, "This folder has no world yet. Render Map makes one.");
  if (title !== undefined) await call("open", { world: worlds[titles.indexOf(title)] });
}

async function load(): Promise<void> {
  const { settingsFiles } = await call("list", {});
  const file = await pick("Load settings", settingsFiles, "This folder has no .properties file yet.");
  if (file === undefined) return;
  const loss = "Your unsaved changes will be lost.";
  if (!form.value.unsaved || await confirmed(`Load ${file}?`, [loss], "Load")) adopt(await call("load", { file }));
}

async function save(): Promise<void> {
  // A world's rendered.properties is its record, and not a place for later changes.
  const usual = form.value.file?.endsWith("rendered.properties") ? undefined : form.value.file;
  const name = el("input", { value: usual ?? "mapgen.properties", required: true, spellcheck: false });
  const body = (): HTMLElement[] => [el("label", {}, `File name, in ${start.folder}`, name)];
  if (!await ask({ title: "Save settings", body, yes: "Save" })) return;

  const input = { values: values.value, file: name.value };
  let saved = await call("save", { ...input, replace: false });
  const warning = "The file is there already. It will be kept beside the new one, with .bak on the end of its name.";
  if (!saved && await confirmed(`Replace ${input.file}?`, [warning], "Replace")) {
    saved = await call("save", { ...input, replace: true });
  }
  if (!saved) return;
  adopt(saved);
  notify("note", `Saved ${saved.file}`);
}

async function copy(): Promise<void> {
  const { outlook } = await currentForm();
  if (!outlook) return;
  const body = (): HTMLElement[] => [
    el("p", {}, `Run in ${start.folder}, this makes the same world as Render Map.`),
    // A span for each flag, which a line would otherwise break at its dashes.
    el("pre", {}, ...outlook.commandLine.split(/(?<= )(?='?--)/).map((flag) => el("span", {}, flag))),
  ];
  if (!await ask({ title: "Command line", body, yes: "Copy" })) return;
  await navigator.clipboard.writeText(outlook.commandLine);
  notify("note", "Copied");
}
