import { type Finding, finding } from '../../core';

/** Returns an error for a text that is plainly in another format, such as XML or JSON. */
export function detectOtherFormat(text: string): Finding | undefined {
  const content = text.trimStart();
  const format = findFormat(content);
  if (format === undefined) return undefined;
  const start = text.length - content.length;
  const message = `Expected ALP, found ${format}, so the file was not read. Give it another extension, or list it in \`.alpignore\`.`;
  return finding('wrong-file-format', { start, end: start + 1 }, message);
}

function findFormat(content: string): string | undefined {
  if (!/^[<{[]/.test(content)) return undefined;
  if (content.startsWith('{\\rtf')) return 'rich text (RTF)';
  if (/^<(!doctype html|html[\s>])/i.test(content)) return 'HTML';
  if (/^(<\?xml\s[^>]*>\s*)?<AnyLogic/.test(content)) return 'XML, probably an AnyLogic model';
  if (/^<\?xml\s/.test(content)) return 'XML';

  // A weaker sign counts only in a file with no block, since ALP may follow a stray tag or brace.
  if (/^@[a-z]/m.test(content)) return undefined;
  if (/^<[!A-Za-z]/.test(content) && content.trimEnd().endsWith('>')) return 'XML or HTML';
  return /^([[\s]*({\s*["}/]|\[\s*")|\[[\s\d,.]*\]\s*$)/.test(content) ? 'JSON' : undefined;
}
