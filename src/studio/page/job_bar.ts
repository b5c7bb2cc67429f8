// The two buttons, how their job is going, and what to know before pressing one.
import { withChanges } from "../changes.ts";
import type { Difference, Form, Job, RunKind } from "../protocol.ts";
import { call, singly } from "./api.ts";
import { computed, effect } from "./deps.ts";
import { distinct, el, link, live, part, until } from "./dom.ts";
import { mayDiscard } from "./files.ts";
import { currentForm, form, setValues, sketch, values } from "./form.ts";
import { confirmed } from "./notices.ts";
import { connected, job, world } from "./status.ts";

export const isBusy = (job?: Job): boolean => job?.state === "running" || job?.state === "stopping";
const ended = computed(() => isBusy(job.value) ? undefined : job.value);
/** So that a button is not replaced under the pointer by a form that says the same. */
const differences = distinct(() => form.value.differences);

const MAIN_BUTTONS = {
  render: { textContent: "Render Map", title: "The whole, playable world" },
  preview: { textContent: "Preview", title: "See what would change, before anything is written" },
  revise: { textContent: "Write revision", title: "A copy of the world, with your changes" },
};

const mainKind = ({ revision }: Form): keyof typeof MAIN_BUTTONS =>
  !revision ? "render" : revision.isPreviewed ? "revise" : "preview";

export function mountJobBar(): void {
  const quick = part("button", "quick"), render = part("button", "render"), cancel = part("button", "cancel");
  quick.onclick = () => run("quick");
  render.onclick = () => run(mainKind(form.value));
  cancel.onclick = () => call("cancel", {});

  effect(() => {
    const current = job.value;
    const { nextRender, revision, obstacle } = form.value;
    quick.disabled = render.disabled = !connected.value || isBusy(current) || !nextRender || obstacle !== undefined;
    quick.hidden = revision !== undefined;
    Object.assign(render, MAIN_BUTTONS[mainKind(form.value)]);
    cancel.disabled = current?.state !== "running";
    part("div", "working").hidden = !connected.value || !isBusy(current);
    if (!current) return;
    part("progress", "progress").value = current.fraction;
    part("span", "stage").textContent = progressText(current);
  });
  live(part("div", "outcome"), () => {
    const { state, outcome = [] } = ended.value ?? {};
    return outcome.map((text) => el("p", { className: state }, text));
  });
  live(part("ul", "differences"), () => differences.value.map(differenceRow));
}

function progressText({ state, stage, fraction, secondsLeft }: Job): string {
  if (state === "stopping") return "Stopping…";
  const seconds = Math.ceil(secondsLeft ?? 0);
  const time = seconds < 90 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
  return [`${Math.floor(100 * fraction)}%`, stage, ...seconds > 0 ? [`${time} left`] : []].join(" · ");
}

/** The status comes too late to stop the second click of a double one. */
const run = singly(async (kind: RunKind) => {
  await currentForm();
  const { forceLabel, outcome } = await endOf(await call("run", { kind, force: false }));
  // The answer holds only for this world, and not for one that takes its place meanwhile.
  const over = world.value?.id;
  const isGranted = forceLabel && await confirmed("Replace this world?", outcome, forceLabel);
  if (isGranted) await call("run", { kind, force: true, over });
});

export async function endOf(id: Job["id"]): Promise<Job> {
  await until(() => ended.value?.id === id);
  return ended.value!;
}

/** One way in which the parts of the project disagree, with a way to make them agree. */
function differenceRow({ kind, text, remedy }: Difference): HTMLElement {
  return el("li", { className: kind }, `${text} `, remedy && link(remedy.label, () => apply(remedy)));
}

const apply = singly(async (remedy: NonNullable<Difference["remedy"]>) => {
  if ("set" in remedy) return setValues(withChanges(values.value, remedy.set));
  const { take, label } = remedy;
  const mode = (await currentForm()).revision ? "revision" : "making";
  if (take !== "shape" && !await mayDiscard(`${label}?`, "Go on", [mode])) return;
  await call("take", { from: take });
  await currentForm();
  if (take === "shape") sketch();
});
