import { DIRECTIVE_PLACES, DIRECTIVES } from '../../../lib/alp';
import type { Prediction } from '../../_reference/page';
import { predict } from './prediction';
import { listForms } from './value-forms';

export interface DirectiveSupport extends Prediction {
  /** The place or the form, such as "inside a block". */
  label: string;
}

/** What happens to a condition depends on its result, so each of these has a form that passes and one that does not. */
const CONDITIONS = new Map([
  ['if', { 'when true': ' 1 < 2', 'when false': ' 1 > 2' }],
  ['assert', { 'of constants': ' 1 < 2', 'of anything outside its block': " env.STAGE != 'live'" }],
]);

/** Predicts a directive in each place where it may stand. */
export function listDirectiveSupport(name: string): DirectiveSupport[] {
  const directive = DIRECTIVES.get(name);
  if (!directive) return [];
  const places = directive.place === 'either' ? (['file', 'block'] as const) : [directive.place];
  const conditions = CONDITIONS.get(name);
  const forms = Object.entries(conditions ?? { '': listForms(name, directive.type)[0]?.text });
  return places.flatMap((place) =>
    forms.map(([form, text]) => {
      const line = `!${name}:${text}\n`;
      const block = '@repo\n  id: shop\n';
      // A false `!if` takes a neighbour along, so its example needs one.
      const other = name === 'if' ? '@repo\n  id: till\n' : '';
      const parts = place === 'file' ? [other, line + block] : [`${block}  ${line}`, other];
      const label = [DIRECTIVE_PLACES[place], form].filter(Boolean).join(', ');
      return { label, ...predict(parts.filter(Boolean).join('\n')) };
    }),
  );
}
