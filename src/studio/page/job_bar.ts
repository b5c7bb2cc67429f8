// The two buttons, how their job is going, and what to know before pressing one.
import type { Difference, Job, RunKind } from "../protocol.ts";
import { call } from "./api.ts";
import { computed, effect } from "./deps.ts";
import { type Child, distinct, el, link, live, part, until } from "./dom.ts";
import { mayDiscard } from "./files.ts";
import { currentForm, form, setValues, titleOf, values } from "./form.ts";
import { confirmed } from "./notices.ts";
import { job, world } from "./status.ts";

export const isBusy = (job?: Job): boolean => job?.state === "running" || job?.state === "stopping";
const ended = computed(() => isBusy(job.value) ? undefined : job.value);
/** So that a button is not replaced under the pointer by a form that says the same. */
const differences = distinct(() => form.value.differences);

/** From the press until the job has ended. The status comes too late to stop the second click of a double one. */
let isRunning = false;

export function mountJobBar(): void {
  const quick = part("button", "quick"), render = part("button", "render"), cancel = part("button", "cancel");
  quick.onclick = () => run("quick");
  render.onclick = () => run(form.value.revision ? "revise" : "render");
  cancel.onclick = () => call("cancel", {});

  effect(() => {
    const current = job.value;
    const { nextRender, revision } = form.value;
    quick.disabled = isBusy(current) || !nextRender;
    render.disabled = quick.disabled || (revision !== undefined && !revision.into);
    render.textContent = revision ? "Revise" : "Render Map";
    render.title = revision ? "A copy of the world, with your marks" : "The whole, playable world";
    cancel.disabled = current?.state !== "running";
    part("div", "working").hidden = !isBusy(current);
    if (!current) return;
    part("progress", "progress").value = current.fraction;
    part("span", "stage").textContent = progressText(current);
  });
  live(part("div", "outcome"), () => {
    const { state, outcome = [] } = ended.value ?? {};
    return outcome.map((text) => el("p", { className: state }, text));
  });
  live(part("p", "target"), target);
  live(part("ul", "differences"), () => differences.value.map(differenceRow));
}

function target(): Child[] {
  const { nextRender, revision, errors } = form.value;
  if (!nextRender) return [el("span", { className: "error" }, `Put ${Object.keys(errors).join(", ")} right to go on.`)];
  if (!revision) {
    return [nextRender.replaces ? "A render replaces " : "A render goes into ", el("b", {}, titleOf(nextRender.world))];
  }
  const instead = link("Render over it instead", () => run("render"));
  return revision.into ? ["A revision goes into ", el("b", {}, revision.into), el("br"), instead] : [instead];
}

function progressText({ state, stage, fraction, secondsLeft }: Job): string {
  if (state === "stopping") return "Stopping…";
  const seconds = Math.ceil(secondsLeft ?? 0);
  const time = seconds < 90 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
  return [`${Math.floor(100 * fraction)}%`, stage, ...seconds > 0 ? [`${time} left`] : []].join(" · ");
}

async function run(kind: RunKind): Promise<void> {
  if (isRunning) return;
  isRunning = true;
  try {
    await currentForm();
    const { forceLabel, outcome } = await endOf(await call("run", { kind, force: false }));
    // The answer holds only for this world, and not for one that takes its place meanwhile.
    const over = world.value?.id;
    const isGranted = forceLabel && await confirmed("Replace this world?", outcome, forceLabel);
    if (isGranted) await call("run", { kind, force: true, over });
  } finally {
    isRunning = false;
  }
}

export async function endOf(id: Job["id"]): Promise<Job> {
  await until(() => ended.value?.id === id);
  return ended.value!;
}

/** One way in which the parts of the project disagree, with a way to make them agree. */
function differenceRow({ kind, text, remedy }: Difference): HTMLElement {
  return el("li", { className: kind }, `${text} `, remedy && link(remedy.label, () => apply(remedy)));
}

async function apply(remedy: NonNullable<Difference["remedy"]>): Promise<void> {
  if ("set" in remedy) return setValues({ ...values.value, ...remedy.set });
  if (!await mayDiscard(`${remedy.label}?`, "Go on")) return;
  if (remedy.take === "settings") await call("load", { file: form.value.file! });
  else await call("take", { from: remedy.take });
  await currentForm();
}
