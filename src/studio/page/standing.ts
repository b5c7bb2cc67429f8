// The line that is always on screen: which world is open, whose it is, and what the main button will write, and where.
import type { Owner } from "../protocol.ts";
import { call } from "./api.ts";
import { bind, button, type Child, distinct, el, fill, live, part, pressedIf, segments } from "./dom.ts";
import { currentForm, form, sketch, titleOf } from "./form.ts";
import { world } from "./status.ts";

const OWNER_LABELS: Record<Owner, string> = {
  ours: "Ours",
  changed: "Played on or changed",
  revised: "A revision",
  server: "A server's",
  other: "Another tool's",
};

const standing = distinct(() => {
  const { world, revision, obstacle, errors } = form.value;
  return { ...world, obstacle, wrong: Object.keys(errors), into: revision?.into, isPreviewed: revision?.isPreviewed };
});

export function mountStanding(): void {
  const open = el("p", { id: "open-world", className: "row" });
  const target = el("p", { id: "target" });
  const modes = segments(
    "Mode",
    modeButton("Make", false, "Settings and marks that make a new world"),
    modeButton("Revise", true, "Changes to a copy of this world, sparing what players have made"),
  );
  fill(part("section", "standing"), modes, open, target);
  live(open, () => {
    const { name, owner } = standing.value;
    return [el("b", { className: "clipped", title: titleOf(name) }, titleOf(name)), ownerBadge(owner)];
  });
  live(target, whatIsWritten);
}

export function ownerBadge(owner?: Owner): HTMLElement {
  return el("span", { className: `badge owner ${owner ?? "new"}` }, owner ? OWNER_LABELS[owner] : "No world yet");
}

function modeButton(label: string, isRevising: boolean, title: string): HTMLElement {
  const choice = button(label, () => setMode(isRevising));
  pressedIf(choice, () => (form.value.revision !== undefined) === isRevising);
  return bind(choice, () => {
    const { unsavedIn, draft } = form.value;
    const isUnsaved = isRevising ? unsavedIn.revision : unsavedIn.making;
    return {
      disabled: isRevising && !world.value && !draft.bookmark.revision,
      className: isUnsaved ? "unsaved" : "",
      title: isUnsaved ? `${title}. There is unsaved work here` : title,
    };
  });
}

async function setMode(isRevising: boolean): Promise<void> {
  // What has been typed belongs to the mode that it was typed in.
  await currentForm();
  await call("mode", { isRevising });
  if ((await currentForm()).unsaved) sketch();
}

function whatIsWritten(): Child[] {
  const { name, owner, obstacle, wrong, into, isPreviewed } = standing.value;
  const bold = (folder: string): HTMLElement => el("b", {}, titleOf(folder));
  if (wrong.length > 0) return [el("span", { className: "error" }, `Put ${wrong.join(", ")} right to go on.`)];
  if (into === undefined) {
    if (obstacle) return [el("span", { className: "blocked" }, obstacle)];
    return [owner ? "Render Map replaces " : "Render Map writes ", bold(name)];
  }
  if (isPreviewed) return ["Write revision makes ", bold(into), ", and leaves this world as it is."];
  return [obstacle ?? "Preview writes nothing.", " The revision will go into ", bold(into)];
}
