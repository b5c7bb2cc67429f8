// The page's files. They are imported as text, so that they come along when Terrane is run by URL or packed.
import { stripTypeScriptTypes } from "node:module";
import signals from "npm:@preact/signals-core@1.15.0" with { type: "text" };
import leaflet from "npm:leaflet@1.9.4/dist/leaflet-src.esm.js" with { type: "text" };
import leafletStyle from "npm:leaflet@1.9.4/dist/leaflet.css" with { type: "text" };
import controlsStyle from "../page/controls.css" with { type: "text" };
import frameStyle from "../page/frame.css" with { type: "text" };
import page from "../page/index.html" with { type: "text" };
import logo from "../page/logo.svg" with { type: "text" };
import mapStyle from "../page/map.css" with { type: "text" };
import projectStyle from "../page/project.css" with { type: "text" };
import reportStyle from "../page/report.css" with { type: "text" };
import settingsStyle from "../page/settings.css" with { type: "text" };
import welcomeStyle from "../page/welcome.css" with { type: "text" };
import * as changes from "../changes.ts";
import { DRAWING_FILES } from "./drawing_assets.ts";
import { WALK_FILES } from "./walk_assets.ts";
// Without the ?text, `deno pack` would change these names to .js, and leave the files as .ts.
import api from "../page/api.ts?text" with { type: "text" };
import basics from "../page/basics.ts?text" with { type: "text" };
import connection from "../page/connection.ts?text" with { type: "text" };
import deps from "../page/deps.ts?text" with { type: "text" };
import differences from "../page/differences.ts?text" with { type: "text" };
import dom from "../page/dom.ts?text" with { type: "text" };
import field from "../page/field.ts?text" with { type: "text" };
import files from "../page/files.ts?text" with { type: "text" };
import form from "../page/form.ts?text" with { type: "text" };
import gallery from "../page/gallery.ts?text" with { type: "text" };
import grid from "../page/grid.ts?text" with { type: "text" };
import install from "../page/install.ts?text" with { type: "text" };
import jobBar from "../page/job_bar.ts?text" with { type: "text" };
import keys from "../page/keys.ts?text" with { type: "text" };
import legend from "../page/legend.ts?text" with { type: "text" };
import log from "../page/log.ts?text" with { type: "text" };
import main from "../page/main.ts?text" with { type: "text" };
import map from "../page/map.ts?text" with { type: "text" };
import notices from "../page/notices.ts?text" with { type: "text" };
import panels from "../page/panels.ts?text" with { type: "text" };
import pictures from "../page/pictures.ts?text" with { type: "text" };
import problems from "../page/problems.ts?text" with { type: "text" };
import readout from "../page/readout.ts?text" with { type: "text" };
import report from "../page/report.ts?text" with { type: "text" };
import settingsPanel from "../page/settings_panel.ts?text" with { type: "text" };
import status from "../page/status.ts?text" with { type: "text" };
import theme from "../page/theme.ts?text" with { type: "text" };
import thumbnails from "../page/thumbnails.ts?text" with { type: "text" };
import toolbar from "../page/toolbar.ts?text" with { type: "text" };
import viewing from "../page/viewing.ts?text" with { type: "text" };
import welcome from "../page/welcome.ts?text" with { type: "text" };

/** Later ones win. */
const STYLES = [
  leafletStyle,
  controlsStyle,
  frameStyle,
  settingsStyle,
  reportStyle,
  mapStyle,
  welcomeStyle,
  projectStyle,
  DRAWING_FILES.style,
  WALK_FILES.style,
];

const MODULES = {
  ...DRAWING_FILES.modules,
  ...WALK_FILES.modules,
  api,
  basics,
  connection,
  deps,
  differences,
  dom,
  field,
  files,
  form,
  gallery,
  grid,
  install,
  "job_bar": jobBar,
  keys,
  legend,
  log,
  main,
  map,
  notices,
  panels,
  pictures,
  problems,
  readout,
  report,
  "settings_panel": settingsPanel,
  status,
  theme,
  thumbnails,
  toolbar,
  viewing,
  welcome,
};

interface Asset {
  type: string;
  text: string;
}

const script = (text: string): Asset => ({ type: "text/javascript", text });

/** Types become spaces, so the browser's line numbers are the source's. A package's name becomes its address here. */
function forBrowser(source: string): Asset {
  return script(stripTypeScriptTypes(source).replace(/ from "npm:(.+)@[\d.]+"/g, ' from "/npm/$1"'));
}

/** By address. */
export const ASSETS = new Map<string, Asset>([
  ["/", { type: "text/html", text: page }],
  ["/logo.svg", { type: "image/svg+xml", text: logo }],
  ["/studio.css", { type: "text/css", text: STYLES.join("\n") }],
  // The server runs these too, and `deno pack` cannot keep one file as both code and text.
  ["/changes.ts", script(Object.entries(changes).map(([name, code]) => `export const ${name} = ${code};`).join("\n"))],
  ["/npm/leaflet", script(leaflet)],
  ["/npm/@preact/signals-core", script(signals)],
  ...Object.entries<string>({ ...DRAWING_FILES.packages, ...WALK_FILES.packages }).map(([address, text]) =>
    [address, script(text)] as const
  ),
  ...Object.entries(MODULES).map(([name, source]) => [`/${name}.ts`, forBrowser(source)] as const),
]);
