// Outliving the server. One that is started again knows nothing of what was being typed, but this page still does.
import { call } from "./api.ts";
import { part, watch } from "./dom.ts";
import { form, values } from "./form.ts";
import { ask } from "./notices.ts";
import { connected } from "./status.ts";

export function mountConnection(): void {
  let wasLost = false;
  watch(connected, (isConnected) => {
    part("p", "offline").hidden = isConnected;
    if (isConnected && wasLost) startAfresh();
    wasLost = !isConnected;
  });
}

/** It asks, because the new studio may be for other settings altogether. */
async function startAfresh(): Promise<void> {
  const mine = values.value;
  const theirs = (await call("start", {})).form.values;
  const body = (): string[] => ["This page has settings that were not saved before the studio stopped."];
  const wouldBeLost = form.value.unsaved && JSON.stringify(mine) !== JSON.stringify(theirs);
  if (wouldBeLost && await ask({ title: "Keep your settings?", body, yes: "Keep them" })) {
    await call("edit", { values: mine });
  }
  location.reload();
}
