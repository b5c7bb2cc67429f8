// One setting's row in the panel.
import type { Field } from "../protocol.ts";
import { computed, effect, type ReadonlySignal } from "./deps.ts";
import { button, el, iconButton, watch } from "./dom.ts";
import { form, setValue, values } from "./form.ts";

/** On a wider range, a slider's steps would be too coarse. */
const WIDEST_SLIDER = 300;

type Text = ReadonlySignal<string>;

export function fieldRow(field: Field): HTMLElement {
  const { name, help } = field;
  const text = computed(() => values.value[name] ?? form.value.defaults[name]);
  const control = Object.assign(controlFor(field, text), { id: `setting-${name}` });
  const reset = iconButton("reset", `Reset ${name}`, () => setValue(name, ""));
  const error = el("p", { className: "error", id: `error-${name}`, role: "alert" });
  const range = "min" in field && field.type !== "powerOfTwo" && `${field.min} to ${field.max}`;
  const row = el(
    "div",
    { className: `field ${field.type}` },
    el("div", { className: "entry" }, el("label", { htmlFor: control.id }, name), reset, control),
    sliderFor(field, text),
    error,
    el("p", { className: "help" }, `${help}. `, range && el("span", { className: "range" }, range)),
  );
  control.setAttribute("aria-describedby", error.id);
  effect(() => {
    const { errors, defaults } = form.value;
    const changed = name in values.value;
    row.classList.toggle("changed", changed);
    reset.hidden = !changed;
    reset.title = `Reset to ${defaults[name] || "nothing"}`;
    error.textContent = errors[name] ?? "";
    control.ariaInvalid = String(name in errors);
  });
  return row;
}

function controlFor(field: Field, text: Text): HTMLElement {
  switch (field.type) {
    case "boolean":
      return toggle(field, text);
    case "choice":
      return field.name === "style" ? chips(field, field.choices, text) : menu(field, field.choices, text);
    case "powerOfTwo": {
      const length = Math.log2(field.max / field.min) + 1;
      return menu(field, Array.from({ length }, (_, n) => String(field.min << n)), text);
    }
    default:
      return textBox(field, text);
  }
}

function toggle({ name }: Field, text: Text): HTMLElement {
  const box = el("input", { type: "checkbox", role: "switch", onchange: () => setValue(name, String(box.checked)) });
  watch(text, (text) => box.checked = text === "true");
  return box;
}

function menu({ name }: Field, choices: readonly string[], text: Text): HTMLElement {
  const select = el(
    "select",
    { onchange: () => setValue(name, select.value) },
    ...choices.map((one) => new Option(one)),
  );
  watch(text, (text) => select.value = text);
  return select;
}

function chips({ name }: Field, choices: readonly string[], text: Text): HTMLElement {
  const buttons = choices.map((choice) => button(choice, () => setValue(name, choice)));
  watch(text, (text) => buttons.forEach((chip, i) => chip.ariaPressed = String(choices[i] === text)));
  return el("div", { className: "chips", role: "group", ariaLabel: name }, ...buttons);
}

/** Not type="number", which would round a 64-bit seed and hide a mistake from the check that explains it. */
function textBox({ name, type }: Field, text: Text): HTMLElement {
  const input = el("input", { spellcheck: false, autocomplete: "off" });
  const show = (): string => input.value = type === "seed" && text.value === "0" ? "" : text.value;
  input.oninput = () => setValue(name, input.value, { typed: true });
  input.onblur = show;
  // An emptied field is reset, but must not fill itself while the user is about to type in it.
  watch(text, () => document.activeElement === input || show());
  if (type === "path") input.placeholder = "none";
  if (type === "seed" || type === "name") effect(() => void (input.placeholder = form.value.outlook?.seed ?? ""));
  return input;
}

function sliderFor(field: Field, text: Text): HTMLElement | undefined {
  // Shares of ore are fractions of one percent.
  if (!("min" in field) || field.max - field.min > WIDEST_SLIDER || field.group === "Ore") return undefined;
  // The keyboard and screen readers have the text box.
  const slider = el("input", {
    type: "range",
    min: `${field.min}`,
    max: `${field.max}`,
    tabIndex: -1,
    ariaHidden: "true",
  });
  slider.oninput = () => setValue(field.name, slider.value);
  watch(text, (text) => slider.value = text);
  return slider;
}
