import type { Code } from '../../core/catalogue';
import type { Finding } from '../../core/diagnostics';

const ABOUT_SHAPE = new Set<Code>([
  'aegis-missing-front-matter',
  'aegis-unclosed-front-matter',
  'aegis-front-matter-not-map',
  'aegis-missing-task-id',
  'aegis-task-status',
  'aegis-missing-fields',
  'aegis-missing-optional-fields',
  'aegis-memory-type-count',
  'aegis-missing-primary-memory',
  'aegis-placeholder',
]);

/** Points a finding about the shape of a record at the tree's own template. */
export function withTemplate(found: Finding, template: string | undefined): Finding {
  if (template === undefined || !ABOUT_SHAPE.has(found.code)) return found;
  const hint = { file: template, start: 0, end: 0, message: 'The template for this kind of record.' };
  return { ...found, related: [...(found.related ?? []), hint] };
}
