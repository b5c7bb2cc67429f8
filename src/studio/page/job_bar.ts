// The two buttons, and how their job is going.
import type { Job, JobKind, Values } from "../protocol.ts";
import { call } from "./api.ts";
import { computed, effect } from "./deps.ts";
import { el, live, part, watch } from "./dom.ts";
import { form, refreshForm, titleOf, values } from "./form.ts";
import { confirmed } from "./notices.ts";
import { job } from "./status.ts";

const isBusy = (job?: Job): boolean => job?.state === "running" || job?.state === "stopping";
const ended = computed(() => isBusy(job.value) ? undefined : job.value);

export function mountJobBar(): void {
  const quick = part("button", "quick"), render = part("button", "render"), cancel = part("button", "cancel");
  quick.onclick = () => run("quick", values.value);
  render.onclick = () => run("render", values.value);
  cancel.onclick = () => call("cancel", {});

  effect(() => {
    const current = job.value;
    quick.disabled = render.disabled = isBusy(current) || !form.value.outlook;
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
  live(part("p", "target"), () => {
    const { outlook } = form.value;
    if (!outlook) return [el("span", { className: "error" }, "Put the marked settings right to go on.")];
    return [outlook.replaces ? "A render replaces " : "A render goes into ", el("b", {}, titleOf(outlook.world))];
  });
  watch(ended, (job) => job?.state === "done" && refreshForm());
}

function progressText({ state, stage, fraction, secondsLeft }: Job): string {
  if (state === "stopping") return "Stopping…";
  const seconds = Math.ceil(secondsLeft ?? 0);
  const time = seconds < 90 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
  return [`${Math.floor(100 * fraction)}%`, stage, ...seconds > 0 ? [`${time} left`] : []].join(" · ");
}

/** The leave to force is for these values alone, and so for the folder that was asked about. */
async function run(kind: JobKind, values: Values): Promise<void> {
  const { state, outcome } = await endOf(await call("run", { values, kind, force: false }));
  if (state !== "refused") return;
  const remedy = "If you go on, its five mesh files are moved to a backup folder there. Nothing is deleted.";
  if (await confirmed("Replace this world?", [...outcome, remedy], "Back up and render")) {
    await call("run", { values, kind, force: true });
  }
}

function endOf(id: Job["id"]): Promise<Job> {
  return new Promise((resolve) =>
    effect(function (): void {
      if (ended.value?.id !== id) return;
      resolve(ended.value);
      this.dispose();
    })
  );
}
