import { decodeUtf8 } from '../../core/text/strings';
import type { Target } from './target';

/** The text of the files that a command may rewrite: those that were asked about and are UTF-8. */
export function rewritableTexts(target: Target): Map<string, string> {
  const texts = new Map<string, string>();
  for (const [file, bytes] of Object.entries(target.files)) {
    if (!target.covers(file) || !target.mayRewrite(file)) continue;
    const text = decodeUtf8(bytes);
    if (text !== undefined) texts.set(file, text);
  }
  return texts;
}
