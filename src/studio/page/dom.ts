// Building the page. A string given here is always text, and never markup.
import { effect, type ReadonlySignal, untracked } from "./deps.ts";

type Tags = HTMLElementTagNameMap;

/** `false` and `undefined` are left out, so that a child can be `condition && …`. */
export type Child = Node | string | false | undefined;

export function el<Tag extends keyof Tags>(
  tag: Tag,
  properties: Partial<Omit<Tags[Tag], "innerHTML" | "outerHTML">> = {},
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

export function button(
  label: Child,
  onclick: () => unknown,
  properties: Partial<HTMLButtonElement> = {},
): HTMLButtonElement {
  return el("button", { type: "button", onclick, ...properties }, label);
}

export function svg(tag: keyof SVGElementTagNameMap, attributes: Record<string, string | number> = {}): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** One of the symbols in index.html. */
export function icon(name: string): SVGElement {
  return fill(svg("svg"), svg("use", { href: `#icon-${name}` }));
}

export function iconButton(name: string, label: string, onclick: () => unknown): HTMLButtonElement {
  return button(icon(name), onclick, { className: "icon", title: label, ariaLabel: label });
}

/** Terms and their values. */
export function facts(rows: readonly (readonly [term: string, value: Child])[]): HTMLDListElement {
  return el("dl", {}, ...rows.map(([term, value]) => el("div", {}, el("dt", {}, term), el("dd", {}, value))));
}
