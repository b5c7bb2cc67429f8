// Packages that take a tenth of a second to load, which most test files can do without.
export { contours as d3Contours } from "npm:d3-contour@4.0.3";
export * as fc from "npm:fast-check@5.0.1";
export { convertIndexedToRgb, decode as decodePng, encode as encodePng } from "npm:fast-png@8.0.0";
export { encode as encodeJpeg } from "npm:jpeg-js@0.4.4";
