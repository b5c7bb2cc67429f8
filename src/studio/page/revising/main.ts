// Revising: what is spared and what changes, over the map, with their key and their counts beside it.
import { counted } from "../../../base/text.ts";
import type { Account, OverlayInfo } from "../../protocol.ts";
import { computed, type Signal } from "../deps.ts";
import { bind, type Child, distinct, div, el, facts, help, live, part } from "../dom.ts";
import { form } from "../form.ts";
import { shownKind } from "../status.ts";
import { remembered } from "../viewing.ts";
import { mountOverlay } from "./overlay.ts";

const LABELS: Record<string, string> = {
  deeds: "Deeds",
  buildings: "Buildings",
  spawns: "Spawns",
  players: "Players",
  items: "Items",
  paving: "Paving",
  tunnels: "Tunnels",
  higher: "Higher",
  lower: "Lower",
  heights: "Heights",
  ground: "Ground",
  ore: "Ore",
};

const revision = distinct(() => form.value.revision);
const sparedShown = remembered("spared shown", true);
const changesShown = remembered("changes shown", true);

export function mountRevising(): void {
  const panel = bind(part("section", "revising"), () => ({ hidden: !revision.value }));
  const sparedHeading = heading("Spared", "Show what is spared", sparedShown);
  const changesHeading = (text: string): HTMLElement => heading(text, "Show what changes", changesShown);
  const [wouldChange, changed] = ["Would change", "Changed"].map(changesHeading);
  live(panel, () => {
    if (!revision.value) return [];
    const { spared, account, madeWith } = revision.value;
    const made = madeWith > 0 && `What made this world, with its ${counted(madeWith, "mark")}, is under Make. `;
    return [
      div("spared", sparedHeading, ...sparedRows(spared)),
      account
        ? div("account", account.isWritten ? changed : wouldChange, ...accountRows(account))
        : help(made, "What you draw goes on top. The settings are only for new islands and new ore."),
    ];
  });

  // Before is the world as it was, and so has no changes on it.
  const isAfter = computed(() => shownKind.value === (revision.value?.account?.isWritten ? "world" : "after"));
  mountOverlay("changes", () => isAfter.value && changesShown.value && revision.value?.account?.overlay);
  mountOverlay("spared", () => sparedShown.value && revision.value?.spared);
}

function heading(text: string, ariaLabel: string, isShown: Signal<boolean>): HTMLElement {
  const box = el("input", { type: "checkbox", role: "switch", ariaLabel, title: `${ariaLabel} on the map` });
  box.onchange = () => isShown.value = box.checked;
  const unit = el("span", { className: "help" }, "tiles");
  return el("h2", { className: "row" }, text, unit, bind(box, () => ({ checked: isShown.value })));
}

const figure = (tiles: number): string => tiles.toLocaleString("en");

function swatch(name: string, colour: string): HTMLElement {
  const box = el("i");
  box.style.background = colour;
  return el("span", { className: "swatch" }, box, LABELS[name]);
}

function sparedRows(spared: OverlayInfo | undefined): Child[] {
  if (!spared) return [help("Not known yet.")];
  const rows = spared.key.filter(({ tiles }) => tiles > 0).map(({ name, colour, tiles }) =>
    el("div", {}, el("dt", {}, swatch(name, colour)), el("dd", {}, figure(tiles)))
  );
  return [rows.length > 0 ? el("dl", {}, ...rows) : help("Nothing is built here, and there are no spawn points.")];
}

function accountRows({ changed, spared, warnings, overlay }: Account): Child[] {
  const held = Object.entries(spared).filter(([, tiles]) => tiles > 0).sort(([, a], [, b]) => b - a);
  const total = held.reduce((sum, [, tiles]) => sum + tiles, 0);
  const reasons = held.map(([name, tiles]) => `${name} ${figure(tiles)}`).join(", ");
  const key = overlay.key.filter(({ tiles }) => tiles > 0).map(({ name, colour }) => swatch(name, colour));
  return [
    facts(Object.entries(changed).map(([name, tiles]) => [LABELS[name], figure(tiles)])),
    el("p", { className: "held" }, `${counted(total, "tile")} spared from the changes`, total > 0 && `: ${reasons}`),
    key.length > 0 && div("key", ...key),
    ...warnings.map((text) => el("p", { className: "finding warning" }, text)),
  ];
}
