// The files of page/drawing/, by address.
import {
  BIOME_NAMES,
  GROUND_NAMES,
  KINGDOM_NAMES,
  ORE_NAMES,
  PAVING_NAMES,
  SPECIES_NAMES,
} from "../../design/names.ts";
import type * as Names from "../page/drawing/names.ts";
import style from "../page/drawing/style.css" with { type: "text" };
import controls from "../page/drawing/controls.ts?text" with { type: "text" };
import geometry from "../page/drawing/geometry.ts?text" with { type: "text" };
import gestures from "../page/drawing/gestures.ts?text" with { type: "text" };
import history from "../page/drawing/history.ts?text" with { type: "text" };
import keys from "../page/drawing/keys.ts?text" with { type: "text" };
import kinds from "../page/drawing/kinds.ts?text" with { type: "text" };
import list from "../page/drawing/list.ts?text" with { type: "text" };
import main from "../page/drawing/main.ts?text" with { type: "text" };
import overlay from "../page/drawing/overlay.ts?text" with { type: "text" };
import paint from "../page/drawing/paint.ts?text" with { type: "text" };
import pointer from "../page/drawing/pointer.ts?text" with { type: "text" };
import state from "../page/drawing/state.ts?text" with { type: "text" };
import tools from "../page/drawing/tools.ts?text" with { type: "text" };

const NAMES: typeof Names = { BIOME_NAMES, GROUND_NAMES, KINGDOM_NAMES, ORE_NAMES, PAVING_NAMES, SPECIES_NAMES };

/** Served in place of page/drawing/names.ts, whose import is beyond the browser's reach. */
const names = Object.entries(NAMES).map(([name, list]) => `export const ${name} = ${JSON.stringify(list)};`).join("\n");

const MODULES = {
  controls,
  geometry,
  gestures,
  history,
  keys,
  kinds,
  list,
  main,
  names,
  overlay,
  paint,
  pointer,
  state,
  tools,
};

export const DRAWING_FILES = {
  style,
  modules: Object.fromEntries(Object.entries(MODULES).map(([name, source]) => [`drawing/${name}`, source])),
  packages: {},
};
