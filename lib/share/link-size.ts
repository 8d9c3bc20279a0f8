const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-$';
const [NARROW_CHARACTER, WIDE_CHARACTER, END] = [0, 1, 2];

/**
 * How many characters an lz-string payload expands to, found from the lengths of its dictionary entries
 * without building any text. Stops once past `limit`. Undefined for a payload that is not whole.
 */
export function expandedLength(payload: string, limit: number): number | undefined {
  const bitCount = payload.length * 6;
  let position = 0;
  let digit = 0;
  // Bits are read from each digit's high end, and fill the value from its low end.
  const read = (width: number): number => {
    let value = 0;
    for (let bit = 0; bit < width; bit++, position++) {
      if (position % 6 === 0) digit = ALPHABET.indexOf(payload.charAt(position / 6));
      value |= ((digit >> (5 - (position % 6))) & 1) << bit;
    }
    return value;
  };

  const lengths = [0, 0, 0];
  let previous = 0;
  let total = 0;
  while (total <= limit) {
    // A code is wide enough to name the entry that it is about to define.
    const code = read(32 - Math.clz32(lengths.length));
    if (position > bitCount) return undefined;
    if (code === END) return total;

    let length = code === lengths.length && previous > 0 ? previous + 1 : lengths[code];
    if (code === NARROW_CHARACTER || code === WIDE_CHARACTER) {
      read(code === NARROW_CHARACTER ? 8 : 16);
      length = 1;
      lengths.push(length);
    }
    if (length === undefined) return undefined;
    if (previous > 0) lengths.push(previous + 1);
    previous = length;
    total += length;
  }
  return total;
}
