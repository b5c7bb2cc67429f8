// The page's files. They are imported as text, so that they come along when Terrane is run by URL or packed.
import shared from "../bundle/chunk.js" with { type: "text" };
import style from "../bundle/main.css" with { type: "text" };
import main from "../bundle/main.js" with { type: "text" };
import view from "../bundle/view.js" with { type: "text" };
import page from "../page/index.html" with { type: "text" };
import logo from "../page/logo.svg" with { type: "text" };

/** By address. */
export const ASSETS: ReadonlyMap<string, { type: string; text: string }> = new Map([
  ["/", { type: "text/html", text: page }],
  ["/logo.svg", { type: "image/svg+xml", text: logo }],
  ["/main.css", { type: "text/css", text: style }],
  ["/main.js", { type: "text/javascript", text: main }],
  ["/chunk.js", { type: "text/javascript", text: shared }],
  ["/view.js", { type: "text/javascript", text: view }],
]);
