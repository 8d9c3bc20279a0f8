import type { SourceFile } from '../alp/model';
import type { Snapshot } from '../analysis';
import { bestMatches } from '../core';
import { excerpt } from './destinations';
import { prose } from './markdown';
import type { CompletionItem } from './types';

export interface Cursor {
  snapshot: Snapshot;
  source: SourceFile;
  offset: number;
  line: number;
  /** The text of the line on either side of the cursor. */
  before: string;
  after: string;
}

export interface Suggestion extends CompletionItem {
  /** The item goes after those without this mark. */
  ranksLast?: boolean;
}

export interface SuggestionList {
  items: Suggestion[];
  /** How many characters an item replaces on either side of the cursor. */
  back: number;
  forward: number;
  isIncomplete?: boolean;
}

const MAX_ITEMS = 200;

export function getMatchLength(pattern: RegExp, text: string): number {
  return pattern.exec(text)?.[0].length ?? 0;
}

export function wordItem(value: string, doc: string): CompletionItem {
  const detail = excerpt(doc.replaceAll('`', ''));
  return { label: value, kind: 'EnumMember', detail, documentation: prose(doc), insertText: value };
}

/** Tests, describes and returns only the best matches. Use it for lists that grow with the tree. */
export function suggestBestMatches<Candidate extends { label: string }>(
  typed: string,
  candidates: Iterable<Candidate>,
  describe: (candidate: Candidate) => CompletionItem,
  isOffered: (candidate: Candidate) => boolean = () => true,
): Pick<SuggestionList, 'items' | 'isIncomplete'> {
  const matches: Candidate[] = [];
  for (const match of bestMatches(typed, candidates, ({ label }) => [label])) {
    if (isOffered(match) && matches.push(match) > MAX_ITEMS) break;
  }
  const isIncomplete = typed !== '' || matches.length > MAX_ITEMS;
  return { items: matches.slice(0, MAX_ITEMS).map(describe), isIncomplete };
}
