// Not imported from deno.json, which `deno pack` leaves out. A test holds the two equal.
/** This release of Terrane. */
export const version: string = "0.3.0";
