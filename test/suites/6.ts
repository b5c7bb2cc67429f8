import { loadSuite } from "../suites.ts";

await loadSuite(6);
