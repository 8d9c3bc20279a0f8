/** A page, a section or a term. All of it is plain text. */
export interface SearchEntry {
  title: string;
  /** The page or the part of the site that it is in. */
  place: string;
  route: string;
  text: string;
  /** Whether the title is what a file or a message holds: a type, a field, a directive or a code. */
  isName?: boolean;
  /** What else people call its subject. */
  aliases?: string[];
  /** Samples of what a diagnostic says, so that a pasted message finds its code. */
  messages?: string[];
  /** Multiplies its score. The default is 1. */
  weight?: number;
}

export interface SearchResult extends Pick<SearchEntry, 'title' | 'place' | 'route'> {
  /** The part of the text that matches best. The pieces at odd places are the matching words. */
  snippet: string[];
}

export const SEARCH_INDEX_ROUTE = '/search.json';
