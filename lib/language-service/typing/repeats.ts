import { itemShape } from '../../alp/objects/shape';
import { inlinePlace } from '../alp/completion/inline';
import { getLineText } from '../lines';
import { MARGIN, type TypedLine } from './parents';

/** A completed key brings its colon, arrow, dash or brace. Each pattern matches one of them typed once more. */
const REPEATS: readonly [RegExp, string][] = [
  [/^((?:- )?!?[\w-]+: (?:-> )?)[: ]$/, '$1'],
  [/^(- (?:-> )?)[: ]$/, '$1'],
  [/^((?:- |(?:- )?[\w-]+: ))-> ->$/, '$1->'],
  [/^- -> - $/, '- '],
  [/^- \[ \] (\[.\])$/, '- $1'],
  [/^- \{ (?:: ?|- | )$/, '- { '],
  [/^- \{ \{$/, '- { '],
];

/** Returns the line up to the cursor, without what the user typed although the editor had written it. */
export function removeRepeat({ typed, parents: [inner = MARGIN] }: TypedLine): string {
  if (inner.holds === 'text' || inner.holds === 'inline') return typed;
  // Where the schema does not say what an item is, it may be a list.
  if (
    typed === '- - ' &&
    (inner.shape.field || inner.shape.owner?.items) &&
    itemShape(inner.shape).type?.kind !== 'List'
  )
    return '- ';
  const repeat = REPEATS.find(([pattern]) => pattern.test(typed));
  return repeat ? typed.replace(...repeat) : typed;
}

/** Counts the characters after the cursor that close a bracket which is closed already, or which was taken away. */
export function countSpareClosers({ typed, parents: [inner = MARGIN] }: TypedLine, rest: string): number {
  if (inner.holds === 'inline') return 0;
  if (typed === '- { {') return rest === '} }' ? 1 : 0;
  const value = /^(?:- )?(?:[\w-]+: )?([[{].*[\]}])$/.exec(typed)?.[1];
  const isClosed = value !== undefined && inlinePlace(value).brackets.length === 0;
  return isClosed && rest.trim() === typed.at(-1) && inner.holds !== 'text' ? rest.length : 0;
}

/** Whether the user writes a list in brackets, although its completed key has started a `- ` line. */
export function opensInlineList({ typed, lines, line, parents: [inner = MARGIN] }: TypedLine): boolean {
  const { type } = inner.shape;
  const isFlat = type?.kind === 'List' && ['Ref', 'Enum', 'String'].includes(type.item?.kind ?? '');
  const isMeant = typed === '- -> [' || (typed === '- [' && (isFlat || inner.shape.path.join() === 'tags'));
  return isMeant && inner.level?.line === line - 1 && getLineText(lines, line - 1).endsWith(':');
}
