import { stemmer } from 'stemmer';

/** A status marker, or letters and digits with any `-` or `_` between them. */
export const TOKEN = /\[[ x~!?-]\]|[\p{L}\p{N}]+(?:[-_][\p{L}\p{N}]+)*/giu;

const STOP_WORDS = new Set(
  `a about am an and any anywhere are as at be been but by can cannot could did do does doesn don for from get had has
  have how i in into is isn it its me mean means my need no not of on or our s should so some such t than that the their
  them then there these they this those to us want was way we were what when where which who why will with would you
  your`.split(/\s+/),
);

/** Splits text into lowercase words, also within `depends_on`, `dependsOn` and `multi-line`. */
export function splitWords(text: string): string[] {
  return (text.match(TOKEN) ?? []).flatMap(splitToken);
}

/** The words that are worth looking up. A compound also counts as one word, so `multiline` finds `multi-line`. */
export function listKeywords(text: string): string[] {
  return (text.match(TOKEN) ?? []).flatMap((token) => {
    const words = splitToken(token);
    return [...words.filter((word) => !STOP_WORDS.has(word)), ...(words.length > 1 ? [words.join('')] : [])];
  });
}

/** The number of different keywords, with a compound such as `deploy-api` as one. */
export function countTerms(text: string): number {
  return new Set(text.match(TOKEN)?.flatMap((token) => listKeywords(token).slice(-1))).size;
}

/** The stems of a phrase's keywords, which are the same for `Including files` and `include a file`. */
export function listStems(text: string): string[] {
  return splitWords(text).flatMap((word) => (STOP_WORDS.has(word) ? [] : stemmer(word)));
}

function splitToken(token: string): string[] {
  const words = token.startsWith('[') ? [token] : token.split(/[-_]|(?<=\p{Ll})(?=\p{Lu})/u);
  return words.map((word) => word.toLowerCase());
}
