// The files of page/walk/, by address.
import main from "./page/walk/main.ts?text" with { type: "text" };
import style from "./page/walk/style.css" with { type: "text" };

export const WALK_FILES = { style, modules: { "walk/main": main }, packages: {} };
