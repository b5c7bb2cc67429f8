import { loadSuite } from "../suites.ts";

await loadSuite("survey", 3);
