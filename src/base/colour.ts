// Arithmetic on colours, which are 0xRRGGBB.

export function blend(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round((from >> shift & 255) * (1 - share) + (to >> shift & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

export function hex(colour: number): string {
  return colour.toString(16).toUpperCase().padStart(6, "0");
}

/** The colour at `position` on a ramp through stops of [position, colour]. */
export function ramp(stops: readonly (readonly [number, number])[], position: number): number {
  const next = stops.findIndex(([at]) => at > position);
  if (next <= 0) return stops.at(next)![1];
  const [low, from] = stops[next - 1];
  const [high, to] = stops[next];
  return blend(from, to, (position - low) / (high - low));
}

export function channels(colour: number): number[] {
  return [colour >> 16, colour >> 8 & 255, colour & 255];
}
