import type { Inputs, LinkState } from './link-state';

/** The part of a tree whose text an input may quote. */
type Source = Pick<LinkState, 'files' | 'env'>;

/** An entry of `run.fail` may end in a count, which the user chose and no file need hold. */
const FAILURE_COUNT = /=\d+$/;
const WORD = /[\p{L}\p{N}]+/gu;
/** A shorter word, such as `env` or `src`, is in a withheld file and in typed text by chance. */
const MIN_PRIVATE_WORD_LENGTH = 5;

/**
 * Selects the inputs that give away nothing of what is withheld. Text stays behind if it has a word that only the
 * withheld part has. A choice was copied from the tree, perhaps from text that has since been deleted, so it stays
 * behind unless the shared part has each of its words.
 */
export function selectInputs(inputs: Inputs, shared: Source, withheld: Source): Inputs {
  const words = new Set(Object.values(inputs).flatMap(listWords));
  const sharedWords = findWords(words, shared);
  const longWords = new Set([...words].filter(({ length }) => length >= MIN_PRIVATE_WORD_LENGTH));
  const withheldWords = new Set([
    ...findWords(longWords, withheld),
    ...listWords(Object.values(withheld.env ?? {})),
  ]);
  const withheldPaths = Object.keys(withheld.files);
  const isSafe = (value: Inputs[string]): boolean =>
    listWords(value).every(
      (word) => sharedWords.has(word) || (typeof value === 'string' && !withheldWords.has(word)),
    ) && !withheldPaths.some((path) => [value].flat().some((text) => text.includes(path)));
  // What looks like a count may be the end of a withheld command, such as `unlock --pin=1234`.
  const withheldTexts = Object.values(withheld.files);
  const dropCount = (entry: string): string =>
    withheldTexts.some((text) => text.includes(entry)) ? entry : entry.replace(FAILURE_COUNT, '');
  return Object.fromEntries(
    Object.entries(inputs).filter(([name, value]) =>
      isSafe(name === 'run.fail' && typeof value !== 'string' ? value.map(dropCount) : value),
    ),
  );
}

/** Lists the variables whose name, or a word of whose value, is in an input. */
export function listMentionedVariables(inputs: Inputs, env: LinkState['env'] = {}): string[] {
  const texts = Object.values(inputs).flat();
  const words = new Set(listWords(texts));
  return Object.entries(env)
    .filter(
      ([name, value]) =>
        texts.some((text) => /\benv\b/.test(text) && text.includes(name)) ||
        listWords(value).some((word) => words.has(word)),
    )
    .map(([name]) => name);
}

function listWords(value: Inputs[string]): string[] {
  return [value].flat().flatMap((text) => text.match(WORD) ?? []);
}

/** Finds which of the wanted words are in a source's paths, texts or variables' values. */
function findWords(wanted: ReadonlySet<string>, { files, env = {} }: Source): Set<string> {
  const found = new Set<string>();
  for (const text of [...Object.entries(files).flat(), ...Object.values(env)]) {
    if (found.size === wanted.size) break;
    for (const [word] of text.matchAll(WORD)) if (wanted.has(word)) found.add(word);
  }
  return found;
}
