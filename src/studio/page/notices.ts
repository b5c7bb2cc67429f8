// Short messages over the map, and questions that must be answered.
import { button, type Child, div, el, fill, iconButton, part } from "./dom.ts";
import { ICONS } from "./icons.ts";

const NOTE_MS = 3000;

export function notice(kind: "note" | "warning" | "error", text: string): HTMLElement {
  const dismiss = (): void => box.remove();
  const box = div(`notice ${kind}`, el("p", {}, text), iconButton(ICONS.close, "Dismiss", dismiss));
  return box;
}

/** An error stays until the user turns to something else. */
export function notify(kind: "note" | "error", text: string): void {
  const box = notice(kind, text);
  part("div", "notices").replaceChildren(box);
  if (kind === "note") setTimeout(() => box.remove(), NOTE_MS);
}

export const clearNotices = (): void => part("div", "notices").replaceChildren();

export function mountNotices(): void {
  const notices = part("div", "notices");
  addEventListener("pointerdown", (event) => event.composedPath().includes(notices) || clearNotices());
  // So that no action needs to handle its own refusal.
  addEventListener("unhandledrejection", (event) => {
    // A TypeError or the like is a bug, and belongs in the console too.
    if (event.reason?.constructor === Error) event.preventDefault();
    notify("error", event.reason?.message ?? String(event.reason));
  });
}

export interface Question {
  title: string;
  /** `accept` closes the dialog as the `yes` button would. */
  body(accept: () => void): Child[];
  yes?: string;
  /** The safe answer, which Escape gives too. */
  no?: string;
  /** Then Enter does not say yes. */
  dangerous?: boolean;
  className?: string;
}

/** Resolves to whether the user said yes. */
export function ask({ title, body, yes, no, dangerous, className = "" }: Question): Promise<boolean> {
  // The second click of a double one may come while the first still waits for the server.
  const isAsked = [...document.querySelectorAll("dialog")].some(({ open, ariaLabel }) => open && ariaLabel === title);
  if (isAsked) return Promise.resolve(false);
  const dialog = document.body.appendChild(el("dialog", { className, ariaLabel: title }));
  const accept = (): void => dialog.close("yes");
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    accept();
  };
  const refuse = button(no ?? (yes ? "Cancel" : "Close"), () => dialog.close(), { autofocus: dangerous });
  const submit = yes !== undefined && el("button", { className: dangerous ? "danger" : "primary" }, yes);
  dialog.append(el("form", { onsubmit }, el("h2", {}, title), ...body(accept), div("choices", refuse, submit)));
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
  });
}

/** Asks before something that the user might regret. */
export function confirmed(title: string, paragraphs: readonly string[], yes: string): Promise<boolean> {
  return ask({ title, body: () => paragraphs.map((text) => el("p", {}, text)), yes, dangerous: true });
}

/** Resolves to the choice that was picked, if one was. */
export async function pick<Choice extends { title: string; note?: Child }>(
  title: string,
  choices: readonly Choice[],
  ifNone: string,
): Promise<Choice | undefined> {
  let picked: Choice | undefined;
  const entry = (choice: Choice, accept: () => void): HTMLElement => {
    const choose = (): void => {
      picked = choice;
      accept();
    };
    const { title, note } = choice;
    const name = el("span", { className: "clipped" }, title);
    return fill(button("", choose, { className: "clipped" }), name, note);
  };
  const body = (accept: () => void): Child[] => [
    choices.length === 0 ? el("p", {}, ifNone) : div("picks", ...choices.map((choice) => entry(choice, accept))),
  ];
  await ask({ title, body });
  return picked;
}
