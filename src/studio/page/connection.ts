// Following the server, and outliving it. One that is started again knows nothing unsaved, but this page still does.
import { areSameMarks, changesBetween, isEmpty } from "../changes.ts";
import { call } from "./api.ts";
import { computed } from "./deps.ts";
import { el, part, watch } from "./dom.ts";
import { form, hasUnsent, marks, sketch, start, sync, values } from "./form.ts";
import { ask } from "./notices.ts";
import { connected, formVersion, session, shownMap } from "./status.ts";

export function mountConnection(): void {
  watch(connected, (isConnected) => part("p", "offline").hidden = isConnected);

  const isRestarted = computed(() => session.value !== start.form.session);
  watch(isRestarted, (isRestarted) => isRestarted && startAfresh());
  watch(formVersion, (version) => !isRestarted.value && version > form.value.formVersion && sync());

  // The maps go when another project is opened, and a world when its folder does.
  let hadMap = false;
  watch(shownMap, (map) => {
    if (hadMap && !map && !isRestarted.value) sync().then(sketch);
    hadMap = map !== undefined;
  });
}

/** It asks, because the new studio may be for other settings altogether. */
async function startAfresh(): Promise<void> {
  const theirs = await call("start", {});
  const isSame = isEmpty(changesBetween(theirs.form.values, values.value)) && areSameMarks(theirs.marks, marks.value);
  if (!isSame && (form.value.unsaved || hasUnsent()) && !await wantsToDiscard()) {
    await call("edit", { values: values.value });
    await call("draw", { marks: marks.value });
  }
  location.reload();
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
