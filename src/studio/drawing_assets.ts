// The files of page/drawing/, by address.
import main from "./page/drawing/main.ts?text" with { type: "text" };
import style from "./page/drawing/style.css" with { type: "text" };

export const DRAWING_FILES = { style, modules: { "drawing/main": main }, packages: {} };
