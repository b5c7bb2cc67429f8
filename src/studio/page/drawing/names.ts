// The words that a mark's fields may hold. The browser is given the lists themselves: see ../../drawing_assets.ts.
export {
  BIOME_NAMES,
  GROUND_NAMES,
  KINGDOM_NAMES,
  ORE_NAMES,
  PAVING_NAMES,
  SPECIES_NAMES,
} from "../../../design/names.ts";
