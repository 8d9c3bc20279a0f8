import { stemmer } from 'stemmer';
import { listKeywords, TOKEN } from './words';

/** In characters: the text before the first match, the part that a phone shows, and the whole snippet. */
const LENGTHS = { lead: 30, visible: 90, whole: 200 };

export interface Match {
  start: number;
  end: number;
  /** Matches with the same key count once. */
  key: string;
}

/** The words of a text that have one of these stems. */
export function findWords(text: string, stems: ReadonlySet<string>): Match[] {
  return [...text.matchAll(TOKEN)].flatMap(({ 0: token, index: start }) => {
    const key = listKeywords(token)
      .map((word) => stemmer(word))
      .find((stem) => stems.has(stem));
    return key ? { start, end: start + token.length, key } : [];
  });
}

/** Cuts a text to where most of its different matches are. The pieces at odd places are the matches. */
export function buildSnippet(text: string, matches: readonly Match[]): string[] {
  const countKeys = (from: number): number => {
    const near = matches.filter(({ start, end }) => start >= from && end <= from + LENGTHS.visible);
    return new Set(near.map(({ key }) => key)).size;
  };
  const starts = matches.map(({ start }) => text.lastIndexOf(' ', start - LENGTHS.lead) + 1);
  const from = starts.reduce((best, start) => (countKeys(start) > countKeys(best) ? start : best), 0);
  const to = from + LENGTHS.whole;
  const cuts = matches.flatMap(({ start, end }) => (start >= from && end <= to ? [start, end] : []));
  return [from, ...cuts].map((start, index) => {
    const before = index === 0 && from > 0 ? '…' : '';
    const after = index === cuts.length && to < text.length ? '…' : '';
    return before + text.slice(start, cuts[index] ?? to) + after;
  });
}
