// Pictures of styles, layouts and climates to start from. They lie under the map, so that its sketch is seen to follow.
import { textOf } from "./basics.ts";
import { effect, signal } from "./deps.ts";
import { button, el, fill, iconButton, live, part, watch } from "./dom.ts";
import { form, marks, setValue } from "./form.ts";
import { world } from "./status.ts";
import { THUMBNAILS } from "./thumbnails.ts";
import { remembered } from "./viewing.ts";

type Topic = keyof typeof THUMBNAILS;

const TOPICS: Record<Topic, { label: string; hint: string; none?: string }> = {
  style: { label: "Styles", hint: "What kind of world? Pick one, then make it yours." },
  layout: { label: "Layouts", hint: "Where the land lies. The seed turns and varies it.", none: "any" },
  climate: { label: "Climates", hint: "What grows there.", none: "classic" },
};

const topic = signal<Topic>("style");

export function mountWelcome(): void {
  const wasDismissed = remembered("welcome dismissed", false, localStorage);
  const shown = signal(!wasDismissed.value && !form.value.file && marks.value.length === 0);
  const panel = part("section", "welcome"), opener = part("button", "start-from");
  const dismiss = (): void => {
    shown.value = false;
    wasDismissed.value = true;
  };
  opener.onclick = () => shown.value ? dismiss() : shown.value = true;
  // A world needs the room more.
  watch(world, (world) => world && (shown.value = false));
  watch(shown, (shown) => {
    panel.hidden = !shown;
    opener.ariaExpanded = String(shown);
  });

  const topics = Object.keys(TOPICS) as Topic[];
  const tabs = el("div", { className: "segments", role: "group", ariaLabel: "Pictures of" }, ...topics.map(tab));
  const hint = el("p", { className: "help" });
  live(hint, () => [TOPICS[topic.value].hint]);
  const head = el("div", { className: "head" }, tabs, hint, iconButton("close", "Hide the pictures", dismiss));
  fill(panel, head, ...topics.map(pictures));
}

function tab(name: Topic): HTMLElement {
  const choice = button(TOPICS[name].label, () => topic.value = name);
  watch(topic, (topic) => choice.ariaPressed = String(topic === name));
  return choice;
}

function pictures(name: Topic): HTMLElement {
  const cards = Object.entries(THUMBNAILS[name]).map(([choice, src]) => {
    const caption = el("span", {}, choice === "none" ? TOPICS[name].none : choice);
    const card = fill(button("", () => choose(name, choice)), el("img", { src, alt: "" }), caption);
    effect(() => void (card.ariaPressed = String(textOf(name) === choice)));
    return card;
  });
  const row = el("div", { className: "pictures" }, ...cards);
  watch(topic, (topic) => row.hidden = topic !== name);
  return row;
}

function choose(name: Topic, choice: string): void {
  // The classic island cannot follow a layout.
  if (name === "layout" && choice !== "none" && textOf("style") === "classic") setValue("style", "continents");
  setValue(name, choice);
}
