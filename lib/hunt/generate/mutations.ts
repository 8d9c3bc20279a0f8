/** The random choices of one mutation. The numbers `at` and `from` may be of any size. */
export interface Choices {
  at: number;
  from: number;
  /** From 0 to 3. */
  size: number;
  /** Text to insert. */
  piece: string;
  /** The text of another file, to copy from. */
  donor: string;
}

type Mutation = (text: string, choices: Choices) => string;

const LINES = /(?<=\n)/;
const TOKENS = /(?<=\s)(?=\S)|(?<=\S)(?=\s)/;

function splitBy(
  pattern: string | RegExp,
  change: (parts: string[], at: number, choices: Choices) => void,
): Mutation {
  return (text, choices) => {
    const parts = text.split(pattern);
    change(parts, choices.at % parts.length, choices);
    return parts.join('');
  };
}

function pick(parts: readonly string[], index: number): string {
  return parts[index % parts.length] ?? '';
}

/** Blind changes to characters, words and lines. */
export const MUTATIONS: readonly Mutation[] = [
  splitBy('', (parts, at, { size, piece }) => parts.splice(at, size, piece)),
  splitBy('', (parts, at, { size }) => parts.splice(at, size + 1)),
  splitBy('', (parts, at) => parts.splice(at)),
  splitBy(TOKENS, (parts, at, { piece }) => parts.splice(at, 1, piece)),
  splitBy(TOKENS, (parts, at, { from }) => parts.splice(at, 1, pick(parts, from))),
  splitBy(TOKENS, (parts, at, { from, donor }) => parts.splice(at, 1, pick(donor.split(TOKENS), from))),
  splitBy(LINES, (parts, at, { size }) => parts.splice(at, size + 1)),
  splitBy(LINES, (parts, at, { from }) => parts.splice(at, 0, pick(parts, from))),
  splitBy(LINES, (parts, at, { size }) => parts.splice(at, 1, ' '.repeat(size * 2) + parts[at]?.trimStart())),
  splitBy(LINES, (parts, at, { from, donor }) => parts.splice(at, 0, pick(donor.split(LINES), from))),
  (text, { donor }) => text + donor,
  (text) => text.replace(/\r?\n/g, '\r\n'),
];
