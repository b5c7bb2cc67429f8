import { loadSuite } from "../suites.ts";

await loadSuite("test", 2);
