// Following the server, and outliving it. One that is started again has the draft, and this page may have more.
import { areSameMarks, changesBetween, isEmpty } from "../changes.ts";
import { call } from "./api.ts";
import { el, part, watch } from "./dom.ts";
import { form, hasUnsent, isRestarted, marks, sendTyped, sketch, start, sync, values } from "./form.ts";
import { ask, clearNotices } from "./notices.ts";
import { connected, formVersion, shownMap } from "./status.ts";

/** How often edits that did not arrive are sent again. */
const RESEND_MS = 1000;

export function mountConnection(): void {
  watch(connected, (isConnected) => {
    part("p", "offline").hidden = isConnected;
    clearNotices();
  });
  watch(isRestarted, (isRestarted) => isRestarted && startAfresh());
  watch(formVersion, (version) => version > form.value.formVersion && sync());
  setInterval(() => connected.value && hasUnsent() && sync(), RESEND_MS);

  addEventListener("pagehide", () => isRestarted.value || sendTyped());
  onbeforeunload = (event) => {
    commitField();
    // With no studio to send them to, this page has the only copy of its edits, and the browser asks.
    if (hasUnsent() && (!connected.value || isRestarted.value)) event.preventDefault();
  };

  // The maps go when another project is opened, and a world when its folder does.
  let hadMap = false;
  watch(shownMap, (map) => {
    if (hadMap && !map && !isRestarted.value) sync().then(sketch);
    hadMap = map !== undefined;
  });
}

/** A mark takes what is typed into one of its fields only when that loses the focus. */
function commitField(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** It asks, because the new studio may be for other settings altogether. */
async function startAfresh(): Promise<void> {
  commitField();
  const { draft, unsavedIn } = form.value;
  if ((unsavedIn.making || unsavedIn.revision || hasUnsent()) && !await isStudioUpToDate()) {
    if (await wantsToDiscard()) await call("discard", { id: draft.id });
    // The answer may have been a long time coming.
    else if (!await isStudioUpToDate()) await handOver();
  }
  onbeforeunload = null;
  location.reload();
}

async function isStudioUpToDate(): Promise<boolean> {
  const theirs = await call("start", {});
  // Another tab has taken the work up, and may have gone on with it.
  if (theirs.form.restored.includes(form.value.draft.id) && !hasUnsent()) return true;
  const isSamePlace = JSON.stringify(theirs.form.draft.bookmark) === JSON.stringify(form.value.draft.bookmark);
  return isSamePlace && isEmpty(changesBetween(theirs.form.values, values.value)) &&
    areSameMarks(theirs.marks, marks.value);
}

async function handOver(): Promise<void> {
  const { values: agreed, draft } = form.value;
  await call("restore", draft);
  await call("edit", { values: agreed });
  // As a change, so that a name which was typed meanwhile keeps the seed.
  await call("change", { changes: changesBetween(agreed, values.value) });
  await call("draw", { marks: marks.value });
}

async function wantsToDiscard(): Promise<boolean> {
  const { folder } = await call("start", {});
  const move = folder !== start.folder && `They are from ${start.folder}, and the studio is now in ${folder}.`;
  return ask({
    title: "Keep your settings?",
    body: () => [
      el("p", {}, "This page has settings or marks that were not saved before the studio stopped."),
      move && el("p", {}, move),
    ],
    yes: "Discard them",
    no: "Keep them",
    dangerous: true,
  });
}
