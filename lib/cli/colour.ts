const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, blue: 34 };

export type Colour = keyof typeof CODES;
export type Paint = (colour: Colour, text: string) => string;

export function paintFor(stream: { isTTY?: boolean }): Paint {
  const coloured = stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  return (colour, text) => (coloured ? `\u001B[${CODES[colour]}m${text}\u001B[0m` : text);
}
