import type { Shape } from '../../../alp/objects/shape';
import { detectStyle, type FileStyle } from '../../../alp/syntax/style';
import { touches } from '../../../core';
import { findEnclosingLevels, type LineLevel } from '../../lines';
import type { Cursor, Suggestion, SuggestionList } from '../../suggestions';

/** Matches a line up to its first value: the key, the blanks, an opening bracket, and the start of the value. */
const FIRST_VALUE = /^[ -]*([\w-]+):( +)(\[ *)?([^,[\]{}]*)$/;

/** Finds what holds the key on the cursor's line: a block, another key, or a list item. */
export function findKeyHolder({ source, line, before }: Cursor): LineLevel['kind'] | undefined {
  const text = before.trimStart();
  if (text.startsWith('- ')) return 'item';
  return findEnclosingLevels(source.lines, line, before.length - text.length).at(-1)?.kind;
}

/**
 * Finds the style to write in: that of the file, apart from the field that is being typed. Inside a map, the official
 * parser accepts a list only in brackets.
 */
export function findStyle(cursor: Cursor): FileStyle {
  const { source, offset } = cursor;
  const children = source.tree.children.map((node) =>
    node.kind === 'Block' && touches(node, offset)
      ? {
          ...node,
          inlineId: node.inlineId,
          children: node.children.filter((child) => !touches(child, offset)),
        }
      : node,
  );
  const style = detectStyle({ ...source.tree, children });
  const holder = findKeyHolder(cursor);
  return holder === 'key' || holder === 'item' ? { ...style, inlineLists: true } : style;
}

/** Makes each value that is offered right after the key of a list field the first item of a list. */
export function startList(cursor: Cursor, { field, path }: Shape, offer: SuggestionList): SuggestionList {
  const type = field?.type;
  const { before, after } = cursor;
  const [, key, blanks = '', bracket = '', lead = ''] =
    FIRST_VALUE.exec(before.slice(0, before.length - offer.back)) ?? [];
  if (type?.kind !== 'List' || type.single === true || key !== path.at(-1)) return offer;
  const { inlineLists } = findStyle(cursor);
  const rest = after.slice(offer.forward);
  const quote = /^["']/.test(lead) ? lead.charAt(0) : '';
  const closer = (bracket ? /^["']? *\]/ : /^["']?/).exec(rest)?.[0];
  // Brackets stay where they are the style, or hold other items.
  if (closer === undefined || (bracket && inlineLists)) return offer;

  const replaced = blanks + bracket + lead;
  const items = offer.items.map((item): Suggestion => {
    const value = lead + item.insertText + quote;
    const list = inlineLists ? ` [${value}]` : `\n  - ${value}`;
    const filterText = replaced.trimStart() + (item.filterText ?? item.label);
    return { ...item, filterText, insertText: item.label === type.single ? ` ${value}` : list };
  });
  return { ...offer, items, back: offer.back + replaced.length, forward: offer.forward + closer.length };
}
