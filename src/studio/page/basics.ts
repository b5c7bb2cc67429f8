// The few settings that matter most, in a newcomer's words.
import type { SettingName } from "../protocol.ts";
import { form, values } from "./form.ts";

export interface Basic {
  label: string;
  hint?: string;
  /** Why the setting does nothing at present, if it does not. */
  idle?(): string | false;
}

/** What a setting stands at, whether it was given or not. */
export function textOf(name: SettingName): string {
  return values.value[name] ?? form.value.defaults[name];
}

function onOtherLand(): string | false {
  if (textOf("heightmap") !== "") return "The heightmap gives the land.";
  return textOf("shape") === "noise" && "The classic island has no use for this.";
}

function onMeasuredGround(): string | false {
  const mayLackRivers = textOf("heightmap") !== "" && textOf("fit") !== "island" && !("rivers" in values.value);
  return mayLackRivers && textOf("rivers") === "true" &&
    "Ground in metres gets none unless you switch this off and on.";
}

/** In the order that the panel shows them. */
export const BASICS: Partial<Record<SettingName, Basic>> = {
  mapName: { label: "Name" },
  heightSeed: { label: "Seed", hint: "Each number is another world." },
  mapSize: { label: "Size" },
  style: { label: "Style" },
  layout: { label: "Layout" },
  climate: { label: "Climate" },
  heightmap: { label: "Heightmap", hint: "An elevation file or a picture, to use as the land." },
  fit: {
    label: "Fit",
    hint: "An island is set in the sea, with slopes that can be played.",
    idle: () => textOf("heightmap") === "" && "There is no heightmap to fit.",
  },
  landShare: { label: "Land", hint: "Percent of the map.", idle: onOtherLand },
  mountainHeight: { label: "Mountains", hint: "Their height: 10 is a metre.", idle: onOtherLand },
  hillHeight: { label: "Hills", hint: "Their height: 10 is a metre.", idle: onOtherLand },
  forestCover: { label: "Forests", hint: "Percent of the grass that grows trees." },
  rivers: { label: "Rivers", idle: onMeasuredGround },
  riverDensity: { label: "How many rivers", idle: () => textOf("rivers") === "false" && "Rivers are off." },
  sharedSpawn: { label: "One start for all kingdoms" },
};
