import { highlightAlp } from './alp';
import type { Highlighter } from './line-scanner';
import { highlightMarkdown } from './markdown';
import { highlightYaml } from './yaml';

export const HIGHLIGHTERS = {
  alp: highlightAlp,
  markdown: highlightMarkdown,
  yaml: highlightYaml,
  plaintext: () => ({ tokens: [{ start: 0, kind: 'text' as const }], state: '' }),
} satisfies Record<string, Highlighter>;

export type Notation = keyof typeof HIGHLIGHTERS;

// JSON is a subset of YAML.
const BY_EXTENSION = new Map<string, Notation>([
  ['alp', 'alp'],
  ['md', 'markdown'],
  ['markdown', 'markdown'],
  ['yml', 'yaml'],
  ['yaml', 'yaml'],
  ['json', 'yaml'],
]);

/** Picks the notation from a path's extension, or from the language name of a fenced block. */
export function getNotation(name: string): Notation {
  return BY_EXTENSION.get(name.slice(name.lastIndexOf('.') + 1).toLowerCase()) ?? 'plaintext';
}
