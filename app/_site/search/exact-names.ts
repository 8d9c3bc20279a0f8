import { cached } from '../../../lib/core';
import type { SearchEntry } from './entry';
import { splitWords } from './words';

/** Gives the function that finds the types, fields, directives or codes that a query names most exactly. */
export function indexNames(entries: readonly SearchEntry[]): (query: string) => SearchEntry[] {
  const byLetters = new Map<string, SearchEntry[]>();
  for (const entry of entries)
    if (entry.isName) cached(byLetters, joinWords(entry.title), () => []).push(entry);
  const isPage = ({ route }: SearchEntry) => !route.includes('#');
  return (query) => {
    // A command's output ends each message with its code, in brackets.
    const codes = [...query.matchAll(/\[([a-z\d]+(?:-[a-z\d]+)+)\]/g)].map(([, code = '']) => code);
    const typed = (codes.find((code) => byLetters.has(joinWords(code))) ?? query).trim().toLowerCase();
    const letters = joinWords(typed);
    const named = byLetters.get(letters) ?? [];
    // Punctuation tells `!deprecated` from `deprecated`. Without any, `task` means `@task` before a field.
    const spelled = named.filter((entry) => entry.title === typed && (typed !== letters || isPage(entry)));
    return [spelled, named.filter(isPage)].find((found) => found.length > 0) ?? named;
  };
}

/** The same for `depends_on`, `dependsOn` and `depends on`. A function is named without its parameters. */
function joinWords(name: string): string {
  return splitWords(name.replace(/(?<=\w)\(.*/s, '')).join('');
}
