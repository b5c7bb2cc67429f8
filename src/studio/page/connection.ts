// Following the server, and outliving it. One that is started again has the draft, and this page may have more.
import { areSameMarks, changesBetween, isEmpty } from "../changes.ts";
import { call } from "./api.ts";
import { computed } from "./deps.ts";
import { el, part, watch } from "./dom.ts";
import { form, hasUnsent, marks, sendTyped, sketch, start, sync, values } from "./form.ts";
import { ask } from "./notices.ts";
import { connected, formVersion, session, shownMap } from "./status.ts";

export function mountConnection(): void {
  watch(connected, (isConnected) => part("p", "offline").hidden = isConnected);

  const isRestarted = computed(() => session.value !== start.form.session);
  watch(isRestarted, (isRestarted) => isRestarted && startAfresh());
  watch(formVersion, (version) => !isRestarted.value && version > form.value.formVersion && sync());

  addEventListener("pagehide", () => isRestarted.value || sendTyped());
  // With no studio to send them to, this page has the only copy of its edits, and the browser asks.
  onbeforeunload = (event) => {
    if (hasUnsent() && (!connected.value || isRestarted.value)) event.preventDefault();
  };

  // The maps go when another project is opened, and a world when its folder does.
  let hadMap = false;
  watch(shownMap, (map) => {
    if (hadMap && !map && !isRestarted.value) sync().then(sketch);
    hadMap = map !== undefined;
  });
}

/** It asks, because the new studio may be for other settings altogether. */
async function startAfresh(): Promise<void> {
  const { draft, hasUnsavedWork } = form.value;
  if ((hasUnsavedWork || hasUnsent()) && !await isStudioUpToDate()) {
    if (await wantsToDiscard()) await call("discard", { id: draft.id });
    // Another tab may have answered meanwhile.
    else if (!await isStudioUpToDate()) await handOver();
  }
  onbeforeunload = null;
  location.reload();
}

async function isStudioUpToDate(): Promise<boolean> {
  const theirs = await call("start", {});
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

function wantsToDiscard(): Promise<boolean> {
  return ask({
    title: "Keep your settings?",
    body: () => [el("p", {}, "This page has settings or marks that were not saved before the studio stopped.")],
    yes: "Discard them",
    no: "Keep them",
    dangerous: true,
  });
}
