// One file to the test runner, so that they share one browser.
import "./drawing.ts";
import "./install.ts";
import "./layout.ts";
import "./page.ts";
import "./project.ts";
import "./revising.ts";
import "./site.ts";
import "./walk.ts";
