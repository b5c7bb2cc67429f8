// Pictures to start from: styles, layouts and climates under the map, whose sketch follows.
import { textOf } from "./basics.ts";
import { signal } from "./deps.ts";
import { bind, button, div, el, fill, iconButton, part, pressedIf, segments, watch } from "./dom.ts";
import { form, marks, setValue } from "./form.ts";
import { ICONS } from "./icons.ts";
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
  const shown = signal(!wasDismissed.value && !form.value.file && marks.value.length + form.value.drafts.length === 0);
  const panel = bind(part("section", "welcome"), () => ({ hidden: !shown.value }));
  const opener = bind(part("button", "start-from"), () => ({ ariaExpanded: String(shown.value) }));
  const dismiss = (): void => {
    shown.value = false;
    wasDismissed.value = true;
  };
  opener.onclick = () => shown.value ? dismiss() : shown.value = true;
  // A world needs the room more.
  watch(world, (world) => world && (shown.value = false));

  const topics = Object.keys(TOPICS) as Topic[];
  const tabs = segments("Pictures of", ...topics.map(tab));
  const hint = bind(el("p", { className: "help clipped" }), () => ({ textContent: TOPICS[topic.value].hint }));
  const head = div("head row", tabs, hint, iconButton(ICONS.close, "Hide the pictures", dismiss));
  fill(panel, head, ...topics.map(pictures));
}

function tab(name: Topic): HTMLElement {
  return pressedIf(button(TOPICS[name].label, () => topic.value = name), () => topic.value === name);
}

function pictures(name: Topic): HTMLElement {
  const cards = Object.entries(THUMBNAILS[name]).map(([choice, src]) => {
    const caption = el("span", {}, choice === "none" ? TOPICS[name].none : choice);
    const card = fill(button("", () => choose(name, choice)), el("img", { src, alt: "" }), caption);
    return pressedIf(card, () => textOf(name) === choice);
  });
  return bind(div("pictures", ...cards), () => ({ hidden: topic.value !== name }));
}

function choose(name: Topic, choice: string): void {
  // The classic island cannot follow a layout.
  if (name === "layout" && choice !== "none" && textOf("style") === "classic") setValue("style", "continents");
  setValue(name, choice);
}
