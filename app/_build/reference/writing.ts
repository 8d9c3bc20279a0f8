import { CORE_TYPES, DIRECTIVES } from '../../../lib/alp';
import {
  CATALOGUE,
  type Code,
  directiveRoute,
  errorRoute,
  isPortableCode,
  typeRoute,
} from '../../../lib/core';
import type { Passage, Prediction } from '../../_reference/page';
import { describeOutcome, MARK_TITLE } from '../../_reference/support-mark';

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

/** The mark of a `portable-` code. The catalogue decides whether it says "reject" or "misread". */
export function mark(name: string): string {
  if (!isPortableCode(name)) throw new Error(`\`${name}\` is no portable code.`);
  const route = findRoute(name);
  return `[${describeOutcome(name as Code)}](${route} "${MARK_TITLE}")`;
}

/** A sentence that starts with a mark, such as "official tools reject a date without a time", and its remedy. */
export function markSubject(subject: string, gap: Prediction['gap']): string {
  return gap ? `${mark(gap.code)} ${subject}. ${gap.remedy}` : '';
}

function findRoute(name: string): string {
  const bare = name.slice(1);
  if (name.startsWith('@') && CORE_TYPES.has(bare)) return typeRoute(bare);
  if (name.startsWith('!') && DIRECTIVES.has(bare)) return directiveRoute(bare);
  if (Object.hasOwn(CATALOGUE, name)) return errorRoute(name);
  throw new Error(`\`${name}\` is no type, directive or diagnostic code.`);
}
