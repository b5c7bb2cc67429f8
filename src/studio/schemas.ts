// The checks that a request and a stored draft share.
import { v, valueThat } from "../base/schema.ts";
import { isPlainObject } from "../base/shown.ts";
import { schemaOf } from "../base/values.ts";
import { SETTING_SPECS } from "../settings/table.ts";

function settingsOf(wanted: string, isValue: (value: unknown) => boolean): v.GenericSchema {
  const isEntry = ([name, value]: [string, unknown]): boolean => Object.hasOwn(SETTING_SPECS, name) && isValue(value);
  return valueThat(wanted, (given) => isPlainObject(given) && Object.entries(given as object).every(isEntry));
}

export const VALUES = settingsOf("an object of settings, each as text", (text) => typeof text === "string");
export const CHANGES = settingsOf(
  "an object of settings, each as text or null",
  (text) => typeof (text ?? "") === "string",
);
export const CHECKSUMS = v.record(v.string(), v.string("text"), "an object");
export const PATH = schemaOf({ type: "path" });
