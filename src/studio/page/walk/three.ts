/// <reference lib="dom" />
// The last release that is one file. Later ones import a second that they do not export, so it could not be served.
// @ts-types="npm:@types/three@0.170.0"
export * from "npm:three@0.170.0";
