import { type JsonToken, tokenAfter } from '../../aegis/syntax/json';
import type { Snapshot } from '../../analysis';
import { getOwn, type Position } from '../../core';
import { listAdjustableCodes, PROFILE_DOCS, RULE_LEVELS, SETTINGS_KEYS } from '../../settings';
import { prose } from '../markdown';
import { wordItem } from '../suggestions';
import type { CompletionItem, CompletionList, Hover } from '../types';
import { codeItem, hoverCode } from './codes';

/** Reads the tokens up to a position, since the file is seldom valid JSON while it is typed. */
function findPlace({ analysis }: Snapshot, file: string, at: Position) {
  const lines = analysis.settingsFiles.find(({ path }) => path === file)?.lines;
  if (!lines) return undefined;
  const offset = lines.offset(at);
  const parents: string[] = [];
  let [key, previous] = ['', ''];
  let token = tokenAfter(lines.text, lines.lineSpan(1).start);
  const isWord = ({ text }: JsonToken): boolean => !'{}[]:,'.includes(text);
  for (
    ;
    token.text !== '' && token.end + Number(isWord(token)) <= offset;
    token = tokenAfter(lines.text, token.end)
  ) {
    if (token.text === ':') key = unquote(previous);
    else if ('{['.includes(token.text)) parents.push(parents.length > 0 ? key : '');
    else if ('}]'.includes(token.text)) parents.pop();
    previous = token.text;
  }
  const typed = isWord(token) && token.start <= offset ? token : { start: offset, end: offset, text: '' };
  // A string that is not closed runs to the end of the line, over whatever follows the cursor.
  const [word = ''] = /^"?[\w$-]*"?/.exec(typed.text) ?? [];
  const span = { start: typed.start, end: typed.start + word.length };
  const hasColon = tokenAfter(lines.text, span.end).text === ':';
  return {
    parent: parents.join('/'),
    depth: parents.length,
    key,
    previous,
    word,
    hasColon,
    range: lines.range(span),
  };
}

function unquote(text: string): string {
  return text.replaceAll('"', '');
}

/** The keys or values that can stand at a place, with their descriptions. Codes are left to the caller. */
function findChoices({
  parent,
  depth,
  key,
  previous,
}: NonNullable<ReturnType<typeof findPlace>>): Record<string, string> | 'codes' {
  const isKey = previous === '{' || previous === ',';
  if (!isKey && previous !== ':') return {};
  if (depth === 1) return isKey ? SETTINGS_KEYS : key === 'profile' ? PROFILE_DOCS : {};
  return parent !== '/rules' ? {} : isKey ? 'codes' : RULE_LEVELS;
}

export function completeSettings(snapshot: Snapshot, file: string, at: Position): CompletionList | undefined {
  const place = findPlace(snapshot, file, at);
  if (!place) return undefined;
  const choices = findChoices(place);
  const words =
    choices === 'codes'
      ? listAdjustableCodes().map(codeItem)
      : Object.entries(choices).map(([name, doc]) => wordItem(name, doc));
  const items = words.map((item): CompletionItem => {
    const quoted = `"${item.label}"`;
    const filterText = place.word.startsWith('"') ? quoted : item.label;
    if (place.previous === ':' || place.hasColon) return { ...item, filterText, insertText: quoted };
    if (item.label === 'rules')
      return { ...item, filterText, insertText: '"rules": {\n  $0\n}', isSnippet: true, suggestsNext: true };
    return { ...item, filterText, insertText: `${quoted}: `, suggestsNext: true };
  });
  return items.length > 0 ? { items, range: place.range, isIncomplete: false } : undefined;
}

export function hoverSettings(
  snapshot: Snapshot,
  file: string,
  at: Position,
  site: string,
): Hover | undefined {
  const place = findPlace(snapshot, file, at);
  if (!place) return undefined;
  const choices = findChoices(place);
  if (choices === 'codes') return hoverCode(unquote(place.word), place.range, site);
  const doc = getOwn(choices, unquote(place.word));
  return doc === undefined ? undefined : { contents: prose(doc), range: place.range };
}
