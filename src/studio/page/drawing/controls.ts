// The controls for a mark's fields, which serve the tool and the selected mark alike. They pass on only what is valid.
import type { Field } from "../../../design/descriptor.ts";
import { LIMITS } from "../../../design/marks.ts";
import { effect, type ReadonlySignal } from "../deps.ts";
import { type Child, div, el, fill } from "../dom.ts";
import { type FieldValue, type KeyedField, type NumberField, type Properties, usualValues } from "./fields.ts";
import { LEAST_WIDTH, rounded } from "./geometry.ts";

/** The widths that a slider spans, by equal ratios. Others can be typed. */
const SLIDER = { least: 0.001, most: 0.5 };

type ChoiceField = Extract<Field, { choices: unknown }>;
type Write = (value: FieldValue) => void;

interface Control {
  parts: Child[];
  show(value: FieldValue): void;
}

/** "packedDirt" as "packed dirt". */
export const inWords = (name: string): string =>
  name.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

/** Controls for `fields`, which show `properties`. They are made again only when the fields are others, to keep the focus. */
export function fieldControls(
  fields: ReadonlySignal<readonly KeyedField[]>,
  properties: ReadonlySignal<Properties>,
  write: (key: string, value: FieldValue) => void,
): HTMLElement {
  const box = div("mark-fields");
  let controls: (Control & { key: string; field: Field })[] = [];
  const show = (): void => controls.forEach((control) => control.show(properties.value[control.key]));
  const controlOf = (key: string, field: Field): Control =>
    controlFor(key, field, (value) => {
      write(key, value);
      show();
    }, show);
  effect(() => {
    const wanted = fields.value;
    const areSame = wanted.length === controls.length &&
      wanted.every(([key, field], i) => key === controls[i].key && field === controls[i].field);
    if (!areSame) {
      controls = wanted.map(([key, field]) => ({ key, field, ...controlOf(key, field) }));
      const rows = controls.map(({ field, parts }) =>
        el("label", { className: "row", title: helpOf(field) }, el("span", {}, field.label), ...parts)
      );
      fill(box, ...rows);
    }
    show();
  });
  return box;
}

/** These are fractions of the map's side, and are shown as percentages. */
const isShare = ({ type }: Field): boolean => type === "share" || type === "width";

function helpOf(field: Field): string {
  return isShare(field) ? `${field.help ?? field.label}, as a share of the map's side` : field.help ?? "";
}

function controlFor(key: string, field: Field, write: Write, restore: () => void): Control {
  if ("choices" in field) return (field.type === "choice" ? choiceControl : choicesControl)(key, field, write);
  const { label: ariaLabel, otherwise: placeholder = "" } = field;
  const input = el("input", { name: key, ariaLabel, placeholder, autocomplete: "off" });
  if (field.type === "boolean") {
    const isDefault = (): boolean => String(input.checked) === field.otherwise;
    Object.assign(input, { type: "checkbox", onchange: () => write(isDefault() ? undefined : input.checked) });
    return { parts: [input], show: (value) => input.checked = String(value ?? field.otherwise) === "true" };
  }
  Object.assign(input, { required: field.otherwise === undefined, onblur: restore });
  if ("max" in field) return numberControl(input, field, write);
  Object.assign(input, { type: "text", maxLength: LIMITS.name });
  input.onchange = () => input.reportValidity() && write(input.value.slice(0, LIMITS.name) || undefined);
  return { parts: [input], show: (value) => showIn(input, String(value ?? "")) };
}

/** Its default value is the mark's, by which the keys tell whether anything has been typed since. */
function showIn(input: HTMLInputElement, text: string): void {
  input.value = input.defaultValue = text;
}

/** A figure to type, with a menu of the usual ones beside it for the mouse. */
function numberControl(input: HTMLInputElement, field: NumberField, write: Write): Control {
  const scale = isShare(field) ? 100 : 1;
  const figure = (value: FieldValue): string => typeof value === "number" ? String(rounded(value * scale)) : "";
  const take = (text: string): void => write(text === "" ? undefined : rounded(Number(text) / scale));
  const { min = LEAST_WIDTH, unit = isShare(field) && "%" } = field.type === "width" ? {} : field;
  const step = field.type === "count" ? 1 : "any";
  Object.assign(input, { type: "number", step, min: figure(min), max: figure(field.max) });
  input.onchange = () => input.reportValidity() && take(input.value);

  const unset = field.otherwise !== undefined && el("option", { value: "" }, `${field.otherwise} (default)`);
  const options = usualValues(field).map(figure).map((value) => el("option", { value }, value));
  const menu = el("select", { ariaLabel: `${field.label}, from a list` }, unset, ...options);
  menu.onchange = () => take(menu.value);
  const slider = field.type === "width" && sizeSlider(field.max, input, write);
  return {
    parts: [slider, div("figure", input, menu), unit],
    show(value): void {
      showIn(input, figure(value));
      menu.value = figure(value);
      if (slider) slider.valueAsNumber = Math.log(Number(value ?? SLIDER.least));
    },
  };
}

/** The figure follows the slider, but only letting go writes it, so that one slide is one step to undo. */
function sizeSlider(max: number, figure: HTMLInputElement, write: Write): HTMLInputElement {
  const slider = el("input", { type: "range", step: "0.05", ariaLabel: "Size, roughly" });
  Object.assign(slider, { min: Math.log(SLIDER.least), max: Math.log(Math.min(max, SLIDER.most)) });
  const width = (): number => Math.min(max, Number(Math.exp(slider.valueAsNumber).toPrecision(2)));
  slider.oninput = () => figure.valueAsNumber = rounded(100 * width());
  slider.onchange = () => write(width());
  return slider;
}

function choiceControl(key: string, { label, choices, otherwise }: ChoiceField, write: Write): Control {
  const unnamed = otherwise === undefined || choices.includes(otherwise) ? [] : [otherwise];
  const options = [...unnamed, ...choices].map((value) => el("option", { value }, inWords(value)));
  const onchange = (): void => write(unnamed.includes(select.value) ? undefined : select.value);
  const select = el("select", { name: key, ariaLabel: label, onchange }, ...options);
  return { parts: [select], show: (value) => select.value = String(value ?? otherwise) };
}

/** A menu in which each pick ticks or unticks a name. Its first line, which is the one that shows, lists them. */
function choicesControl(key: string, { label, choices, otherwise = "" }: ChoiceField, write: Write): Control {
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
      const summary = el("option", { value: "", disabled: true }, ticked.map(inWords).join(", ") || otherwise);
      fill(select, summary, ...options);
      select.value = "";
    },
  };
}
