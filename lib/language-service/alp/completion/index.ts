import { itemShape } from '../../../alp/objects/shape';
import { getSourceFile, type Snapshot } from '../../../analysis';
import type { Position } from '../../../core';
import { getLineText } from '../../lines';
import { type Cursor, getMatchLength, type SuggestionList } from '../../suggestions';
import type { CompletionItem, CompletionList } from '../../types';
import { rankSuggestions } from './caveats';
import { suggestExpressions } from './expressions';
import { suggestImports } from './imports';
import { startList } from './lists';
import { blockItems, directiveItems, fieldItems } from './names';
import { findCompletionPlace, type Place } from './place';
import { suggestValues } from './values';

/** What can be written at a position. The editor filters the list further as typing goes on. */
export function completion(snapshot: Snapshot, file: string, position: Position): CompletionList | undefined {
  const source = getSourceFile(snapshot, file);
  const place = source && !source.isUnread && findCompletionPlace(source, position);
  if (!place) return undefined;
  const { line, column } = position;
  const text = getLineText(source.lines, line);
  const offset = source.lines.offset(position);
  const [before, after] = [text.slice(0, column - 1), text.slice(column - 1)];
  const offer = suggestAt({ snapshot, source, offset, line, before, after }, place);
  if (!offer) return undefined;
  const range = source.lines.range({ start: offset - offer.back, end: offset + offer.forward });
  return { items: rankSuggestions(offer.items), range, isIncomplete: offer.isIncomplete === true };
}

function suggestAt(cursor: Cursor, place: Place): SuggestionList | undefined {
  const { typed, shape } = place;
  if (!('present' in place)) {
    if (place.kind === 'value') {
      const values = suggestValues(cursor, shape, typed);
      return values && startList(cursor, shape, values);
    }
    return place.kind === 'import' ? suggestImports(cursor, typed) : suggestExpressions(cursor, shape, typed);
  }
  const fields = fieldItems(cursor, shape, place.present, place.kind);
  const forward = getMatchLength(typed === '' ? /^[@!]?[\w-]*/ : /^[\w-]*/, cursor.after);
  const names = (items: CompletionItem[]): SuggestionList => ({ items, back: typed.length, forward });
  if (place.kind === 'entry') return names(fields);
  if (place.kind === 'item') return fields.length > 0 ? names(fields) : suggestValues(cursor, shape, typed);

  const blocks = blockItems(cursor, shape);
  const directives = directiveItems(cursor, shape, place.present);
  if (typed.startsWith('@')) return names(blocks);
  if (typed.startsWith('!')) return names(directives);
  const isList = shape.type ? shape.type.kind === 'List' : shape.owner?.items !== undefined;
  if (!isList) return names([...fields, ...blocks, ...directives]);

  // A line under a list lacks its dash, so each suggestion brings one.
  const item = suggestAt(cursor, { ...place, kind: 'item', shape: itemShape(shape), present: new Set() });
  return (
    item && { ...item, items: item.items.map((found) => ({ ...found, insertText: `- ${found.insertText}` })) }
  );
}
