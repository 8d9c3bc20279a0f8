import { CORE_TYPES, DIRECTIVES } from '../../../lib/alp';
import { CATALOGUE, directiveRoute, errorRoute, typeRoute } from '../../../lib/core';
import type { Passage } from '../../_reference/page';

// Markdown for the generated parts of the reference.

export function passage(...paragraphs: (string | false | undefined)[]): Passage {
  return { kind: 'passage', markdown: paragraphs.filter(Boolean).join('\n\n') };
}

export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  return [header, header.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');
}

export function code(text: string): string {
  return `\`${text}\``;
}

export function listMeanings(values: Iterable<readonly [string, string]>): string {
  return [...values].map(([value, doc]) => `- ${code(value)}: ${doc}`).join('\n');
}

/** A link to `@type`, `!directive` or `diagnostic-code`. */
export function linkTo(name: string): string {
  return `[${code(name)}](${findRoute(name)})`;
}

function findRoute(name: string): string {
  const bare = name.slice(1);
  if (name.startsWith('@') && CORE_TYPES.has(bare)) return typeRoute(bare);
  if (name.startsWith('!') && DIRECTIVES.has(bare)) return directiveRoute(bare);
  if (Object.hasOwn(CATALOGUE, name)) return errorRoute(name);
  throw new Error(`\`${name}\` is no type, directive or diagnostic code.`);
}
