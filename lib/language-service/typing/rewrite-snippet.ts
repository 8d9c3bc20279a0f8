import { CORE_TYPES } from '../../alp/schema/core-types';
import { getIndent } from './parents';

/**
 * Someone who accepts a block's snippet may go on typing whole lines, such as `name: Pay` in the field for the name.
 * This returns the block's text with that line last, in place of the fields still to come. `inserted` and `current` are
 * the snippet's lines then and now, and `typed` is the content of the field on the line at `index`.
 */
export function rewriteSnippet(
  inserted: readonly string[],
  current: readonly string[],
  index: number,
  typed: string,
): string | undefined {
  const own = inserted[index];
  if (own === undefined || index === 0) return undefined;
  const level = getIndent(inserted[1] ?? '');
  const isQuoted = own.endsWith('"');
  const start = (lines: readonly string[], indent: number) =>
    [...lines, ' '.repeat(indent) + typed].join('\n');
  // The next block has begun, so this one keeps the values that it was given.
  if (/^(?:---|@[a-z])$/.test(typed))
    return isQuoted && typed !== '---' ? undefined : start([...current.with(index, own), ''], level);

  const key = /^([a-z]\w*):$/.exec(typed)?.[1];
  const findKey = (line: string) => (getIndent(line) === level ? /\w+(?=:)/.exec(line)?.[0] : undefined);
  let first = index;
  if (key !== undefined) {
    const same = inserted.findIndex((line) => findKey(line) === key);
    const type = CORE_TYPES.get(/\w+/.exec(inserted[0] ?? '')?.[0] ?? '');
    if (same === -1 && !type?.fields.has(key)) return undefined;
    while (first > 1 && findKey(inserted[first] ?? '') === undefined) first--;
    if (same !== -1 && same < first && current[same] === inserted[same]) first = same;
  } else if (typed !== '- ' || !own.trimStart().startsWith('- ')) return undefined;
  if (inserted.some((line, at) => at >= first && at !== index && line !== current[at])) return undefined;
  return start(current.slice(0, first), key === undefined ? getIndent(own) : level);
}
