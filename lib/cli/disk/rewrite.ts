import { resolve } from 'node:path';
import { decodeUtf8 } from '../../core/text';
import { holderOf } from './discover';
import type { Target } from './target';
import { contains } from './walk';

/** The text of the files that a command may rewrite: those that were asked about and are UTF-8. */
export function rewritableTexts(given: string, target: Target): Map<string, string> {
  // A folder in `.alp/` is checked with its whole project, but only what it holds may change.
  const within = holderOf(resolve(given)) === undefined ? undefined : resolve(given);
  const texts = new Map<string, string>();
  for (const [file, bytes] of Object.entries(target.files)) {
    if (!target.covers(file) || target.oversized.includes(file)) continue;
    if (within !== undefined && given !== '-' && !contains(within, resolve(target.show(file)))) continue;
    const text = decodeUtf8(bytes);
    if (text !== undefined) texts.set(file, text);
  }
  return texts;
}
