// What kind of value arrived, for a message that refuses it.
import { quote } from "./text.ts";

/** The kind of an object as the language names it: Object, Map, Promise. */
function tagOf(given: unknown): string {
  return Object.prototype.toString.call(given).slice("[object ".length, -1);
}

/** Whether its properties are all there is to it, as they are not for a Map, a URL or a promise. */
export function isPlainObject(given: unknown): boolean {
  return ["Object", "Module"].includes(tagOf(given));
}

/** What arrived, to follow "got". */
export function shown(given: unknown): string {
  if (typeof given === "string") return given === "" ? "nothing" : /^[-+\d.]{1,40}$/.test(given) ? given : quote(given);
  if (typeof given === "function") return "a function";
  if (given === null || typeof given !== "object") return String(given);
  if (Array.isArray(given) && given.length === 2 && given.every((item) => typeof item === "number")) {
    return `[${given.join(", ")}]`;
  }
  if (given instanceof URL) return `the URL ${quote(given.href)}`;
  if (given instanceof Promise) return "a promise (await it first)";
  return isPlainObject(given) ? "an object" : `${/^[AEIO]/.test(tagOf(given)) ? "an" : "a"} ${tagOf(given)}`;
}
