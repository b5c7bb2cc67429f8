// The options of contours, exports and hex maps, as the tables from which the command line makes its flags.
export { SAVE_CONTOURS_OPTIONS } from "../contours/contours.ts";
export { EXPORT_FLAGS } from "../export/export.ts";
export { SOURCE_OPTIONS } from "../heights/source.ts";
export { HEX_OPTIONS } from "../hex/hex_map.ts";
export { SHEET_OPTIONS } from "../hex/save.ts";
