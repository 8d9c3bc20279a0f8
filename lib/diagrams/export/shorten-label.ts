const MAX_LABEL_LENGTH = 500;

/** Graphviz 2 refuses a string of over 16 kB, and one long label could take all the text that Mermaid accepts. */
export function shortenLabel(text: string): string {
  if (text.length <= MAX_LABEL_LENGTH) return text;
  return `${text.slice(0, MAX_LABEL_LENGTH).replace(/[\uD800-\uDBFF]$/, '')}…`;
}
