export { default as assert } from "node:assert/strict";
export { dirname, join } from "node:path";
export { fileURLToPath } from "node:url";

/** Loaded when needed, as only the studio's tests want a browser. */
export function loadPlaywright() {
  return import("npm:playwright-core@1.66.1");
}
export type { Browser, Page } from "npm:playwright-core@1.66.1";

/** Khronos's own judge of a glTF file. It is large, so it too is loaded when needed. */
export async function gltfIssues(bytes: Uint8Array): Promise<{ code: string; severity: number }[]> {
  const { validateBytes } = await import("npm:gltf-validator@2.0.0-dev.3.10");
  return (await validateBytes(bytes)).issues.messages;
}

export function loadGltfTransform() {
  return import("npm:@gltf-transform/core@4.5.1");
}
