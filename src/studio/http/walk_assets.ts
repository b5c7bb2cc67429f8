// The files of page/walk/, by address.
import threePackage from "npm:three@0.170.0" with { type: "text" };
import controls from "../page/walk/controls.ts?text" with { type: "text" };
import land from "../page/walk/land.ts?text" with { type: "text" };
import main from "../page/walk/main.ts?text" with { type: "text" };
import overlay from "../page/walk/overlay.ts?text" with { type: "text" };
import painter from "../page/walk/painter.ts?text" with { type: "text" };
import patch from "../page/walk/patch.ts?text" with { type: "text" };
import place from "../page/walk/place.ts?text" with { type: "text" };
import plants from "../page/walk/plants.ts?text" with { type: "text" };
import quadtree from "../page/walk/quadtree.ts?text" with { type: "text" };
import rig from "../page/walk/rig.ts?text" with { type: "text" };
import shaders from "../page/walk/shaders.ts?text" with { type: "text" };
import species from "../page/walk/species.ts?text" with { type: "text" };
import stream from "../page/walk/stream.ts?text" with { type: "text" };
import three from "../page/walk/three.ts?text" with { type: "text" };
import view from "../page/walk/view.ts?text" with { type: "text" };
import style from "../page/walk/style.css" with { type: "text" };

export const WALK_FILES = {
  style,
  modules: {
    "walk/controls": controls,
    "walk/land": land,
    "walk/main": main,
    "walk/overlay": overlay,
    "walk/painter": painter,
    "walk/patch": patch,
    "walk/place": place,
    "walk/plants": plants,
    "walk/quadtree": quadtree,
    "walk/rig": rig,
    "walk/shaders": shaders,
    "walk/species": species,
    "walk/stream": stream,
    "walk/three": three,
    "walk/view": view,
  },
  packages: { "/npm/three": threePackage },
};
