// The controls for a mark's fields, which serve the tool and the selected mark alike. They pass on only what is valid.
import { effect, type ReadonlySignal } from "../deps.ts";
import { button, type Child, el, fill } from "../dom.ts";
import { rounded } from "./geometry.ts";
import {
  type ChoiceField,
  type FieldValue,
  LIMITS,
  type MarkField,
  type NumberField,
  type Properties,
} from "./kinds.ts";

/** The widths that a slider spans, by equal ratios. Others can be typed. */
const SLIDER = { least: 0.001, most: 0.5 };

type Write = (value: FieldValue) => void;

interface Control {
  parts: Child[];
  show(value: FieldValue): void;
}

/** "packedDirt" as "packed dirt". */
export const inWords = (name: string): string =>
  name.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

/** A line drawing, from a path in a box of 16. */
export function glyph(path: string): SVGElement {
  const [svg, line] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 16 16");
  line.setAttribute("d", path);
  return fill(svg, line);
}

export function glyphButton(path: string, label: string, title: string, onclick: () => unknown): HTMLButtonElement {
  return button(glyph(path), onclick, { className: "icon", ariaLabel: label, title });
}

/** Controls for `fields`, which show `properties`. They are made again only when the fields are others, to keep the focus. */
export function fieldControls(
  fields: ReadonlySignal<readonly MarkField[]>,
  properties: ReadonlySignal<Properties>,
  write: (key: string, value: FieldValue) => void,
): HTMLElement {
  const box = el("div", { className: "mark-fields" });
  let controls = new Map<MarkField, Control>();
  const show = (): void => controls.forEach((control, { key }) => control.show(properties.value[key]));
  const controlOf = (field: MarkField): Control =>
    controlFor(field, (value) => {
      write(field.key, value);
      show();
    }, show);
  effect(() => {
    const wanted = fields.value;
    if (wanted.length !== controls.size || !wanted.every((field) => controls.has(field))) {
      controls = new Map(wanted.map((field) => [field, controlOf(field)]));
      const rows = [...controls].map(([{ label, help = "" }, { parts }]) =>
        el("label", { title: help }, el("span", {}, label), ...parts)
      );
      fill(box, ...rows);
    }
    show();
  });
  return box;
}

function controlFor(field: MarkField, write: Write, restore: () => void): Control {
  if ("choices" in field) return (field.type === "choice" ? choiceControl : choicesControl)(field, write);
  const input = el("input", {
    name: field.key,
    ariaLabel: field.label,
    placeholder: field.otherwise ?? "",
    autocomplete: "off",
  });
  const onValid = (read: () => FieldValue): void => {
    input.required = field.otherwise === undefined;
    input.onchange = () => input.reportValidity() && write(input.value === "" ? undefined : read());
    input.onblur = restore;
  };
  if ("max" in field) {
    const scale = field.type === "number" ? 1 : 100;
    Object.assign(input, { type: "number", step: "any", min: rounded(field.min * scale), max: field.max * scale });
    onValid(() => rounded(input.valueAsNumber / scale));
    const slider = field.type === "size" && sizeSlider(field, input, write);
    return {
      parts: [slider, input, field.unit],
      show(value): void {
        input.value = typeof value === "number" ? String(rounded(value * scale)) : "";
        if (slider) slider.valueAsNumber = Math.log(Number(value ?? SLIDER.least));
      },
    };
  }
  if (field.type === "switch") {
    Object.assign(input, { type: "checkbox", onchange: () => write(input.checked || undefined) });
    return { parts: [input], show: (value) => input.checked = value === true };
  }
  Object.assign(input, { type: "text", maxLength: LIMITS.name });
  onValid(() => input.value.slice(0, LIMITS.name));
  return { parts: [input], show: (value) => input.value = String(value ?? "") };
}

/** The figure follows the slider, but only letting go writes it, so that one slide is one step to undo. */
function sizeSlider({ max }: NumberField, figure: HTMLInputElement, write: Write): HTMLInputElement {
  const slider = el("input", { type: "range", step: "0.05", ariaLabel: "Size, roughly" });
  Object.assign(slider, { min: Math.log(SLIDER.least), max: Math.log(Math.min(max, SLIDER.most)) });
  const width = (): number => Math.min(max, Number(Math.exp(slider.valueAsNumber).toPrecision(2)));
  slider.oninput = () => figure.valueAsNumber = rounded(100 * width());
  slider.onchange = () => write(width());
  return slider;
}

function choiceControl({ key, label, choices, otherwise }: ChoiceField, write: Write): Control {
  const options = choices.map((value) => el("option", { value }, inWords(value)));
  const select = el("select", { name: key, ariaLabel: label, onchange: () => write(select.value) }, ...options);
  return { parts: [select], show: (value) => select.value = String(value ?? otherwise) };
}

/** A menu in which each pick ticks or unticks a name. Its first line, which is the one that shows, lists them. */
function choicesControl({ key, label, choices, otherwise = "" }: ChoiceField, write: Write): Control {
  let ticked: readonly string[] = [];
  const select = el("select", { name: key, ariaLabel: label, className: "several" });
  select.onchange = () => {
    const { value } = select;
    const next = ticked.includes(value) ? ticked.filter((name) => name !== value) : [...new Set(ticked), value];
    write(next.length > 0 ? next : undefined);
  };
  return {
    parts: [select],
    show(names): void {
      ticked = Array.isArray(names) ? names : [];
      const options = choices.map((value) => el("option", { value }, inWords(value), ticked.includes(value) && " ✓"));
      fill(
        select,
        el("option", { value: "", disabled: true }, ticked.map(inWords).join(", ") || otherwise),
        ...options,
      );
      select.value = "";
    },
  };
}
