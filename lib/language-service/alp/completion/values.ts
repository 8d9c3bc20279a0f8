import { isAt, type Shape, scalarType } from '../../../alp/objects/shape';
import { getDoc, getMeanings } from '../../../alp/schema/docs/lookup';
import { PROPERTY_TYPES } from '../../../alp/schema/property-types';
import { STATUS_MARKERS } from '../../../alp/schema/statuses';
import { ALP_VERSION } from '../../../alp/syntax/version';
import { prose } from '../../markdown';
import { type Cursor, getMatchLength, type SuggestionList, wordItem } from '../../suggestions';
import type { CompletionItem } from '../../types';
import { findValueCaveat } from '../portability';
import { expandSnippet } from '../snippets';
import { withCaveat } from './caveats';
import { suggestReferences } from './references';

export function suggestValues(cursor: Cursor, shape: Shape, typed: string): SuggestionList | undefined {
  const offer = listValues(cursor, shape, typed);
  if (!offer) return undefined;
  const kept = typed.slice(0, typed.length - offer.back).replace(/^["']/, '');
  const type = shape.field?.type;
  const items = offer.items.map((item) => {
    const text = kept + (item.isSnippet ? expandSnippet(item.insertText) : item.insertText);
    return withCaveat(item, findValueCaveat(shape, text, type?.kind === 'List' && text !== type.single));
  });
  return { ...offer, items };
}

function listValues(cursor: Cursor, shape: Shape, typed: string): SuggestionList | undefined {
  const type = scalarType(shape);
  if (type.kind === 'Ref' || typed.startsWith('->')) {
    return suggestReferences(cursor, type.kind === 'Ref' ? type : { kind: 'Ref' }, typed);
  }
  const word = typed.replace(/^["']/, '');
  if (type.kind === 'Status') return suggestStatuses(cursor, word);
  if (!/^[\w.[-]*$/.test(word)) return undefined;
  const items = [...listAllowedWords(cursor, shape)].map(([value, doc]) => wordItem(value, doc));
  return { items, back: word.length, forward: getMatchLength(/^[\w.-]*/, cursor.after) };
}

function listAllowedWords(
  { source: { project } }: Cursor,
  shape: Shape,
): Iterable<readonly [string, string]> {
  const type = scalarType(shape);
  const bare = (words: Iterable<string>) => [...words].map((word) => [word, ''] as const);
  if (type.kind === 'Enum') return getMeanings(type.values);
  if (type.kind === 'Boolean') return bare(['true', 'false']);
  if (isAt(shape, '.!alp-version')) return [[ALP_VERSION, 'The version that this playground reads.']];
  if (isAt(shape, 'type.properties.type')) return bare([...PROPERTY_TYPES.keys(), 'Enum[a, b]']);
  if (isAt(shape, 'agent.workspace_access')) {
    const members = [...(project.workspace ?? project).members.keys()];
    // In a list, `all` would be the id of a member.
    return bare(shape.type?.kind === 'List' ? ['all', ...members] : members);
  }
  if (isAt(shape, 'type.allowed_nested') || shape.path.at(-1) === '_type')
    return [...project.types].map(([name, each]) => [name, getDoc(each)] as const);
  return [];
}

function suggestStatuses({ after }: Cursor, typed: string): SuggestionList | undefined {
  if (!/^(?:\[.?|[a-z]*)$/.test(typed)) return undefined;
  const isByName = /^[a-z]/.test(typed);
  const items = [...STATUS_MARKERS].map(([marker, { name, doc }]): CompletionItem => {
    const needsReason = marker === '[!]' || marker === '[?]';
    const hasText = /\]\s*[^\s/]/.test(after);
    return {
      label: marker,
      kind: 'EnumMember',
      detail: name,
      documentation: prose(doc),
      filterText: isByName ? name : marker,
      insertText: needsReason && !hasText ? `${marker} \${1:Say why}` : marker,
      isSnippet: true,
    };
  });
  // The editor has closed the bracket, or a marker is being changed.
  const forward = getMatchLength(isByName ? /^[a-z]*/ : typed === '' ? /^\[.\]/ : /^.?\]/, after);
  return { items, back: typed.length, forward };
}
