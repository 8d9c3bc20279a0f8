/** Whether a numeral comes back as typed after it is read as a number: `3.1` does, and `3.10` does not. */
export function printsAsTyped(numeral: string): boolean {
  return String(Number(numeral)) === numeral;
}

/** The number that a numeral stands for. Undefined when reading it would change a digit that counts. */
export function parseExactNumber(numeral: string): number | undefined {
  // Adding 0 turns -0, which JSON lacks, into 0.
  const number = Number(numeral) + 0;
  return significantDigits(String(number)) === significantDigits(numeral) ? number : undefined;
}

function significantDigits(numeral: string): string | undefined {
  return /^[-0.]*([1-9](?:[\d.]*[1-9])?)/.exec(numeral)?.[1]?.replace('.', '');
}
