import type { Found } from '../../_ui/list-picker';

/** A page, a section or a term. All of it is plain text. */
export interface SearchEntry {
  title: string;
  /** The page or the part of the site that it is in. */
  place: string;
  route: string;
  text: string;
}

export const SEARCH_INDEX_ROUTE = '/search.json';

const MAX_RESULTS = 30;
const EXCERPT = { lead: 30, length: 200 };

/** The entries that hold every word of a query, best first, with `text` cut to where it matches. */
export function search(entries: readonly SearchEntry[], query: string): Found<SearchEntry> {
  const words = splitSearchWords(query);
  const matches = entries
    .map((entry) => ({ entry, score: scoreEntry(entry, query.trim().toLowerCase(), words) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  const items = matches
    .slice(0, MAX_RESULTS)
    .map(({ entry }) => ({ ...entry, text: buildExcerpt(entry.text, words) }));
  return { items, total: matches.length };
}

/** Splits at punctuation, so `depends on` finds `depends_on`. `[x]`, or a query such as `->`, is one word. */
function splitSearchWords(text: string): string[] {
  const lowered = text.toLowerCase();
  return lowered.match(/\[x\]|[\p{L}\p{N}]+/gu) ?? lowered.match(/\S+/g) ?? [];
}

function scoreEntry(entry: SearchEntry, typed: string, words: readonly string[]): number {
  const { title, place, route, text } = entry;
  const [name, where, body] = [title.toLowerCase(), place.toLowerCase(), text.toLowerCase()];
  const titleWords = splitSearchWords(title);
  // Hyphens and underscores are dropped, so that `multiline` finds `Multi-line`.
  const joined = name.replace(/[-_]/g, '');
  const isPage = !route.includes('#');
  let score = 0;
  for (const word of words) {
    if (titleWords.some((one) => one.startsWith(word))) score += 10 + 10 / titleWords.length;
    else if (joined.includes(word) || where.includes(word)) score += 3;
    else if (body.includes(word)) score += 1;
    else return 0;
  }
  // Punctuation tells `!deprecated` from `deprecated`. Without any, `task` ranks `@task` above a field.
  if (name === typed && typed !== words.join(' ')) score += 10;
  if (titleWords.join() === words.join()) score += isPage ? 24 : 20;
  if (isPage) score += 1;
  return body.includes(typed) ? score + 2 * words.length : score;
}

function buildExcerpt(text: string, [word = '']: readonly string[]): string {
  const at = text.toLowerCase().indexOf(word);
  const start = at > 2 * EXCERPT.lead ? text.lastIndexOf(' ', at - EXCERPT.lead) + 1 : 0;
  return (start > 0 ? '…' : '') + text.slice(start, start + EXCERPT.length);
}
