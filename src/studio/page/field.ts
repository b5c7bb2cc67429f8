// One setting's row in the panel.
import type { Field, Values } from "../protocol.ts";
import { BASICS, textOf } from "./basics.ts";
import { computed, type ReadonlySignal } from "./deps.ts";
import { bind, button, div, el, help, iconButton, pressedIf, watch } from "./dom.ts";
import { form, setValue, setValues, values } from "./form.ts";
import { ICONS } from "./icons.ts";
import { TILE_METRES } from "./walk/patch.ts";

/** On a wider range, a slider's steps would be too coarse. */
const WIDEST_SLIDER = 300;

/** What to show in an empty field, so that its form need not be looked up. */
const EXAMPLES: Values = {
  design: "design.json",
  sketch: "idea.png",
  extraBiomes: '[{ "name": "heath", "where": { "height": { "min": 600 } }, "ground": "moss" }]',
};

type Text = ReadonlySignal<string>;

export function fieldRow(field: Field): HTMLElement {
  const { name } = field;
  const basic = BASICS[name];
  const text = computed(() => textOf(name));
  const control = Object.assign(controlFor(field, text), { id: `setting-${name}` });
  const reset = iconButton(ICONS.reset, `Reset ${name}`, () => setValue(name, ""));
  const error = el("p", { className: "error", id: `error-${name}`, role: "alert" });
  const title = basic ? `${name}: ${field.help}` : "";
  const entry = div("entry row", el("label", { htmlFor: control.id, title }, basic?.label ?? name), reset, control);
  const row = el("div", {}, entry, sliderFor(field, text), error, helpFor(field));
  control.setAttribute("aria-describedby", error.id);
  bind(row, () => ({ className: `field ${field.type}${name in values.value ? " changed" : ""}` }));
  bind(reset, () => ({ hidden: !(name in values.value), title: `Reset to ${form.value.defaults[name] || "nothing"}` }));
  bind(error, () => ({ textContent: form.value.errors[name] ?? "" }));
  bind(control, () => ({ ariaInvalid: String(name in form.value.errors) }));
  return row;
}

function helpFor(field: Field): HTMLElement {
  const basic = BASICS[field.name];
  const range = "min" in field && field.type !== "powerOfTwo" && `(${field.min} to ${field.max})`;
  if (basic) return bind(help(), () => ({ textContent: basic.idle?.() || basic.hint }));
  return help(`${field.help}. `, range && el("span", { className: "range" }, range));
}

function controlFor(field: Field, text: Text): HTMLElement {
  if (field.type === "boolean") return toggle(field, text);
  if (field.type === "choice") return (field.name === "style" ? chips : menu)(field, field.choices, text);
  if (field.type !== "powerOfTwo") return textBox(field, text);
  const sizes = Array.from({ length: Math.log2(field.max / field.min) + 1 }, (_, n) => String(field.min << n));
  return menu(field, sizes, text, (tiles) => `${tiles} tiles, ${Math.round(+tiles * TILE_METRES / 1000)} km`);
}

function toggle({ name }: Field, text: Text): HTMLElement {
  const box = el("input", { type: "checkbox", role: "switch", onchange: () => setValue(name, String(box.checked)) });
  return bind(box, () => ({ checked: text.value === "true" }));
}

function menu({ name }: Field, choices: readonly string[], text: Text, label = (one: string) => one): HTMLElement {
  const select = el("select", {}, ...choices.map((one) => new Option(label(one), one)));
  select.onchange = () => setValue(name, select.value);
  return bind(select, () => ({ value: text.value }));
}

function chips({ name }: Field, choices: readonly string[], text: Text): HTMLElement {
  const buttons = choices.map((one) => pressedIf(button(one, () => setValue(name, one)), () => text.value === one));
  return el("div", { className: "chips", role: "group", ariaLabel: name }, ...buttons);
}

/** Not type="number", which would round a 64-bit seed and hide a mistake from the check that explains it. */
function textBox(field: Field, text: Text): HTMLElement {
  const { name, type } = field;
  const input = el(type === "list" ? "textarea" : "input", { spellcheck: false, autocomplete: "off" });
  const show = (): string => input.value = type === "seed" && text.value === "0" ? "" : text.value;
  input.oninput = () => {
    // An empty name, seed or path has a meaning. An empty number is a mistake, and does not ask for the default.
    if (input.value === "" && "min" in field) setValues({ ...values.value, [name]: "" }, { typed: true });
    else setValue(name, input.value, { typed: true });
  };
  input.onblur = show;
  // What is being typed is left alone.
  watch(text, () => document.activeElement === input || show());
  if (type === "path" || type === "list") input.placeholder = EXAMPLES[name] ? `e.g. ${EXAMPLES[name]}` : "none";
  if (type === "seed" || type === "name") bind(input, () => ({ placeholder: form.value.nextRender?.seed ?? "" }));
  return input;
}

function sliderFor(field: Field, text: Text): HTMLElement | undefined {
  // Shares of ore are fractions of one percent.
  if (!("min" in field) || field.type === "powerOfTwo" || field.group === "Ore") return undefined;
  const { name, min, max } = field;
  const isWide = max - min > WIDEST_SLIDER;
  if (isWide && !BASICS[name]) return undefined;
  // The keyboard and screen readers have the text box.
  const slider = el("input", { type: "range", min: `${min}`, tabIndex: -1, ariaHidden: "true" });
  slider.oninput = () => setValue(name, slider.value);
  // Of a wide range, the part around the style's own value.
  const most = (): number => isWide ? Math.min(max, 3 * Number(form.value.defaults[name])) : max;
  return bind(slider, () => ({ max: String(most()), value: text.value }));
}
