// The report, the legend and the log take turns in the right panel, so that each has room to be read.
import { computed, effect, signal } from "./deps.ts";
import { bind, button, el, part } from "./dom.ts";
import { log, world } from "./status.ts";
import { remembered } from "./viewing.ts";

const LABELS = { report: "Report", legend: "Legend", log: "Log" };

type Tab = keyof typeof LABELS;

const TABS = Object.keys(LABELS) as Tab[];
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

const chosen = remembered<Tab | null>("tab", null);
export const tab = computed((): Tab => chosen.value ?? (world.value ? "report" : "legend"));

export function mountTabs(): void {
  const buttons = TABS.map(tabButton);
  buttons[TABS.indexOf("log")].append(unreadBadge());
  const list = part("div", "tabs");
  list.append(...buttons);
  // On a phone the panel scrolls, and the tabs may be at its foot.
  list.onclick = () => list.closest("section")!.scrollIntoView({ block: "nearest" });
  list.onkeydown = (event) => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const next = (TABS.indexOf(tab.value) + step + TABS.length) % TABS.length;
    chosen.value = TABS[next];
    buttons[next].focus();
  };
  bind(part("span", "memory"), () => ({ hidden: tab.value !== "log" }));
}

function tabButton(name: Tab): HTMLElement {
  const isShown = (): boolean => tab.value === name;
  bind(document.getElementById(name)!, () => ({ hidden: !isShown() }));
  const control = button(LABELS[name], () => chosen.value = name, { role: "tab" });
  return bind(control, () => ({ ariaSelected: String(isShown()), tabIndex: isShown() ? 0 : -1 }));
}

/** Counts the warnings and errors that came while the log was out of sight. */
function unreadBadge(): HTMLElement {
  const readUntil = signal(0);
  effect(() => void (tab.value === "log" && (readUntil.value = log.value.at(-1)?.time ?? 0)));
  return bind(el("span", { className: "badge", ariaHidden: "true" }), () => {
    const unread = log.value.filter(({ kind, time }) => time > readUntil.value && ["warning", "error"].includes(kind));
    return { textContent: unread.length > 0 ? String(unread.length) : "" };
  });
}
