/** Reverses the bytes of each value, in place. `size` is 1, 2 or 4. */
export function reverseBytes(values: usize, length: usize, size: i8): void {
  const order = v128.xor(i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15), i8x16.splat(size - 1));
  for (let at = values; at < values + length; at += 16) v128.store(at, i8x16.swizzle(v128.load(at), order));
}
