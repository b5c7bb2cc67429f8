// Building the page. A string given here is always text, and never markup.
import { computed, effect, type ReadonlySignal, untracked } from "./deps.ts";

type Tags = HTMLElementTagNameMap;

/** `false` and `undefined` are left out, so that a child can be `condition && …`. */
export type Child = Node | string | false | undefined;

type Properties<Target> = Partial<Omit<Target, "innerHTML" | "outerHTML">>;

export function el<Tag extends keyof Tags>(
  tag: Tag,
  properties: Properties<Tags[Tag]> = {},
  ...children: Child[]
): Tags[Tag] {
  return fill(Object.assign(document.createElement(tag), properties), ...children);
}

export function fill<Parent extends Element>(parent: Parent, ...children: Child[]): Parent {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
  return parent;
}

/** An element of index.html. */
export function part<Tag extends keyof Tags>(tag: Tag, id: string): Tags[Tag] {
  return document.querySelector<Tags[Tag]>(`${tag}#${id}`)!;
}

/** Keeps an element filled with what `children` gives, as the signals that it reads change. */
export function live(parent: Element, children: () => Child[]): void {
  effect(() => void fill(parent, ...children()));
}

/** The same for some of its properties. */
export function bind<Target extends Element>(element: Target, properties: () => Properties<NoInfer<Target>>): Target {
  effect(() => void Object.assign(element, properties()));
  return element;
}

export function pressedIf(button: HTMLButtonElement, isPressed: () => boolean): HTMLButtonElement {
  return bind(button, () => ({ ariaPressed: String(isPressed()) }));
}

/** Like `computed`, for data that arrives afresh: it tells its readers only when the contents differ. */
export function distinct<T>(read: () => T): ReadonlySignal<T> {
  const json = computed(() => JSON.stringify([read()]));
  return computed(() => JSON.parse(json.value)[0] ?? undefined);
}

/** Calls `react` now and whenever this one signal changes, whatever others it reads. */
export function watch<T>(source: ReadonlySignal<T>, react: (value: T) => unknown): void {
  effect(() => {
    const { value } = source;
    untracked(() => react(value));
  });
}

/** Resolves once `condition`, which reads signals, holds. */
export function until(condition: () => boolean): Promise<void> {
  return new Promise((resolve) =>
    effect(function (): void {
      if (!condition()) return;
      resolve();
      this.dispose();
    })
  );
}

export function button(label: Child, onclick: () => unknown, more?: Properties<HTMLButtonElement>): HTMLButtonElement {
  return el("button", { type: "button", onclick, ...more }, label);
}

export const div = (className: string, ...children: Child[]): HTMLElement => el("div", { className }, ...children);
export const help = (...children: Child[]): HTMLElement => el("p", { className: "help" }, ...children);
export const link = (label: string, onclick: () => unknown): HTMLElement =>
  button(label, onclick, { className: "link" });

export function segments(ariaLabel: string, ...buttons: HTMLElement[]): HTMLElement {
  return el("div", { className: "segments", role: "group", ariaLabel }, ...buttons);
}

export function svg(tag: keyof SVGElementTagNameMap, attributes: Record<string, string | number> = {}): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** A line drawing, from a path in a box of 16. */
export function icon(path: string): SVGElement {
  return fill(svg("svg", { viewBox: "0 0 16 16" }), svg("path", { d: path }));
}

export function iconButton(path: string, label: string, onclick: () => unknown, title = label): HTMLButtonElement {
  return button(icon(path), onclick, { className: "icon", title, ariaLabel: label });
}

/** Terms and their values. */
export function facts(rows: readonly (readonly [term: string, value: Child])[]): HTMLDListElement {
  return el("dl", {}, ...rows.map(([term, value]) => el("div", {}, el("dt", {}, term), el("dd", {}, value))));
}

/** Whether a key is neither typed into something nor part of a command. */
export function isPlainKey({ target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const isTyping = target instanceof Element && target.closest("input, select, textarea, dialog");
  return !(isTyping || ctrlKey || metaKey || altKey);
}
