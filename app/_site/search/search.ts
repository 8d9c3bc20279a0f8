import MiniSearch from 'minisearch';
import { stemmer } from 'stemmer';
import type { Found } from '../../_ui/list-picker';
import type { SearchEntry, SearchResult } from './entry';
import { indexNames } from './exact-names';
import { buildPhraseBoost } from './phrases';
import { buildSnippet, findWords, type Match } from './snippet';
import { Vocabulary } from './vocabulary';
import { countTerms, listKeywords, splitWords } from './words';

export type Search = (query: string) => Found<SearchResult>;

interface Hit {
  entry: SearchEntry;
  score: number;
}

const MAX_RESULTS = 30;
/** A pasted message says what it is about at its start, so the rest of a longer query is ignored. */
const MAX_QUERY = { characters: 1000, words: 40 };
/** An entry must have half of a query's words, or this many, since the rest may be the user's own names. */
const ENOUGH_WORDS = 3;

const FIELD_BOOSTS = { title: 3, aliases: 3, place: 1, text: 1, messages: 0.4 };

/** Indexes the entries, and gives the function that searches them. */
export function createSearch(entries: readonly SearchEntry[]): Search {
  const vocabulary = new Vocabulary();
  const index = new MiniSearch({
    fields: Object.keys(FIELD_BOOSTS),
    tokenize: listKeywords,
    // The sample messages have typos that must not pass for words, and status markers that are not their subject.
    processTerm: (word, field) =>
      field === 'messages' ? !word.startsWith('[') && stemmer(word) : vocabulary.add(word),
    searchOptions: { boost: FIELD_BOOSTS, tokenize: (stem) => [stem], processTerm: (stem) => stem },
  });
  index.addAll(entries.map((entry, id) => ({ ...entry, id })));
  const findNamed = indexNames(entries);

  /** The score of each entry for one word, by the best of the stems that the word may stand for. */
  function scoreWord(stems: ReadonlyMap<string, number>): Map<number, number> {
    const scores = new Map<number, number>();
    for (const [stem, weight] of stems)
      for (const { id, score } of index.search(stem))
        scores.set(id, Math.max(score * weight, scores.get(id) ?? 0));
    return scores;
  }

  function searchWords(query: string, words: readonly string[]): Found<SearchResult> {
    const last = /[\p{L}\p{N}]$/u.test(query) ? splitWords(query).at(-1) : undefined;
    const expansions = words.map((word) =>
      vocabulary.expand(word, last !== undefined && word.endsWith(last)),
    );
    const scores = expansions.map(scoreWord);
    const needed = Math.min(Math.ceil(countTerms(query) / 2) || 1, ENOUGH_WORDS);
    const stems = new Set(expansions.flatMap((expansion) => [...expansion.keys()]));
    const boost = buildPhraseBoost(query, stems);
    const hits = entries.flatMap((entry, id) => {
      const found = scores.flatMap((byEntry) => byEntry.get(id) ?? []);
      if (found.length < needed) return [];
      const sum = found.reduce((total, score) => total + score) * Math.sqrt(found.length);
      return { entry, score: sum * (entry.weight ?? 1) * boost(entry) };
    });
    return listResults(rank(hits, findNamed(query)), (text) => findWords(text, stems));
  }

  /** A query such as `->` has no word, and is looked for as it is. */
  function searchLiteral(literal: string): Found<SearchResult> {
    const hits = entries.flatMap((entry) => {
      const count = entry.text.split(literal).length - 1;
      return count > 0 ? { entry, score: count * (entry.weight ?? 1) } : [];
    });
    const named = entries.filter(({ aliases }) => aliases?.includes(literal));
    return listResults(rank(hits, named), (text) => {
      const start = text.indexOf(literal);
      return start < 0 ? [] : [{ start, end: start + literal.length, key: literal }];
    });
  }

  return (typed) => {
    const query = typed.trimStart().slice(0, MAX_QUERY.characters);
    if (!query) return listResults(entries.filter(isStartingPoint), () => []);
    const keywords = [...new Set(listKeywords(query))].slice(0, MAX_QUERY.words);
    // A stop word alone may be a name, such as `at`, or the start of a longer word.
    const words = keywords.length > 0 ? keywords : splitWords(query).slice(-1);
    return words.length > 0 ? searchWords(query, words) : searchLiteral(query.trim());
  };
}

/** Whether an entry is offered before anything is typed. */
function isStartingPoint({ isName, route }: SearchEntry): boolean {
  return !isName && !route.includes('#');
}

/** Sorts the hits, and puts the best of the entries that the query names before them. */
function rank(hits: readonly Hit[], named: readonly SearchEntry[] = []): SearchEntry[] {
  const ranked = hits.toSorted((a, b) => b.score - a.score).map(({ entry }) => entry);
  const first = ranked.find((entry) => named.includes(entry)) ?? named[0];
  return first ? [first, ...ranked] : ranked;
}

function listResults(
  ranked: readonly SearchEntry[],
  findMatches: (text: string) => Match[],
): Found<SearchResult> {
  // A field that several types share, word for word, is listed once.
  const distinct = new Map<string, SearchEntry>();
  for (const entry of ranked) {
    const key = `${entry.title} ${entry.text}`;
    if (!distinct.has(key)) distinct.set(key, entry);
  }
  const items = [...distinct.values()].slice(0, MAX_RESULTS).map(({ title, place, route, text }) => ({
    title,
    place,
    route,
    snippet: buildSnippet(text, findMatches(text)),
  }));
  return { items, total: distinct.size };
}
