// Offering unsaved work from an earlier start, or work that was set aside.
import { counted } from "../../base/text.ts";
import type { DraftOffer } from "../protocol.ts";
import { call, singly } from "./api.ts";
import { button, type Child, distinct, div, el, live, part } from "./dom.ts";
import { currentForm, form, sketch, titleOf } from "./form.ts";
import { confirmed } from "./notices.ts";

const offers = distinct(() => form.value.drafts);

export function mountDrafts(): void {
  live(part("div", "draft"), () => {
    const [newest, ...older] = offers.value;
    if (!newest) return [];
    const choices = div(
      "row",
      button("Restore", () => restore(newest), { className: "primary" }),
      button("Discard", () => discard(newest)),
    );
    const more = older.length > 0 && el("span", { className: "help" }, `${counted(older.length, "older draft")} next`);
    return [el("p", {}, ...description(newest)), choices, more];
  });
}

function description({ time, world, marks, isRevising }: DraftOffer): Child[] {
  const when = new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const what = isRevising ? "An unsaved draft of changes to " : "An unsaved draft of ";
  return [
    what,
    el("b", {}, titleOf(world)),
    marks > 0 && `, with ${counted(marks, "mark")},`,
    ` is kept from ${when}.`,
  ];
}

/** Nothing need be asked, since unsaved work in hand becomes a draft in turn. */
const restore = singly(async ({ id }: DraftOffer) => {
  await currentForm();
  await call("restore", { id });
  await currentForm();
  sketch();
});

const discard = singly(async ({ id }: DraftOffer) => {
  if (!await confirmed("Discard this draft?", ["Its settings and marks will be lost."], "Discard")) return;
  await call("discard", { id });
});
