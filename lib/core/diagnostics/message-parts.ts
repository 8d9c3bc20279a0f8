export interface MessagePart {
  text: string;
  isCode: boolean;
}

// Users' text may hold backticks itself, so a quotation opens only before a word and closes only after one.
const QUOTATION = /(?<=^|[\s(])`(?!`[^`])(.+?)`(?=$|[\s.,:;)?!]|'s\b)/gsu;

/** Splits a message into its prose and what it quotes in backticks. */
export function messageParts(message: string): MessagePart[] {
  return message
    .split(QUOTATION)
    .map((text, index) => ({ text, isCode: index % 2 === 1 }))
    .filter(({ text }) => text !== '');
}

/** Replaces a message's backticks with quotes, for a place that shows only plain text, such as a menu. */
export function plainMessage(message: string): string {
  return messageParts(message)
    .map(({ text, isCode }) => (isCode ? `‘${text}’` : text))
    .join('');
}
