import { memoized } from '../../../lib/core';
import type { SearchEntry } from './entry';
import { listStems, splitWords } from './words';

/** The most that a score is multiplied by, for each way in which an entry may be worded like the query. */
const BOOSTS = { wholeName: 2.5, heldName: 1.6, text: 2.5, message: 9 };
/** Fewer pairs than this may be shared with a message by chance. */
const MIN_MESSAGE_PAIRS = 3;

const getPhrases = memoized(({ title, aliases = [], text, messages = [] }: SearchEntry) => ({
  names: [title, ...aliases].map((name) => [...new Set(listStems(name))]),
  text: listPairs(splitWords(text)),
  messages: messages.map((message) => listPairs(splitWords(message))),
}));

/**
 * The index knows which words an entry has, and not how they stand together. This gives the function that rates
 * that, as a factor for its score. `stems` is all that the query's words may stand for.
 */
export function buildPhraseBoost(query: string, stems: ReadonlySet<string>): (entry: SearchEntry) => number {
  const length = new Set(listStems(query)).size;
  const pairs = [...listPairs(splitWords(query))];
  const countShared = (others: ReadonlySet<string>) => pairs.filter((pair) => others.has(pair)).length;
  const scale = (most: number, shared: number) => 1 + (most - 1) * (shared / (pairs.length || 1)) ** 2;

  function rateName(name: readonly string[]): number {
    if (name.length === 0 || !name.every((stem) => stems.has(stem))) return 1;
    if (name.length >= length) return BOOSTS.wholeName;
    return name.length > 1 ? BOOSTS.heldName : 1;
  }

  return (entry) => {
    const { names, text, messages } = getPhrases(entry);
    // Messages share most of their words, so it is the order of those that tells them apart.
    const shared = Math.max(0, ...messages.map(countShared));
    const byMessage = shared < MIN_MESSAGE_PAIRS ? 1 : scale(BOOSTS.message, shared);
    return Math.max(...names.map(rateName), scale(BOOSTS.text, countShared(text))) * byMessage;
  };
}

/** Each two neighbouring words. */
function listPairs(words: readonly string[]): Set<string> {
  return new Set(words.slice(1).map((word, at) => `${words[at]} ${word}`));
}
