export const SOIL_ROWS = [] as const;
