// Colours ALP, Markdown and YAML, one line at a time.

export { highlightAlp } from './alp';
export { getNotation, HIGHLIGHTERS, type Notation } from './highlighters';
export { LineHighlighter, MAX_HIGHLIGHTED_LENGTH } from './line-highlighter';
export type { TokenKind } from './line-scanner';
export { highlightMarkdown, IN_FRONT_MATTER, isPastFrontMatter } from './markdown';
export { IN_TEXT } from './yaml';
