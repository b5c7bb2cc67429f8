// The ground that the 3D view streams.
import { Atlas } from "./atlas.ts";

/** Nothing if the map has been replaced. */
export function groundAt(_atlas: Atlas, _pathname: string): Promise<Uint8Array<ArrayBuffer> | null> {
  return Promise.resolve(null);
}
