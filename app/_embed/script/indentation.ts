const INDENTED_END = /\n([ \t]+)$/;

export interface Opening {
  /** The text before the opening tag, whose last line is that tag's indentation. */
  before: string;
  /** Whether the code is known to start on the tag's own line, as Markdown renderers write it. */
  isOnTagLine: boolean;
}

/**
 * A `<pre>`'s lines without the indentation of the HTML around it.
 * Where neither tag is indented nothing is removed, since wrong indentation may be what the example shows.
 */
export function withoutHtmlIndentation(text: string, { before, isOnTagLine }: Opening): string {
  const [opening, closing] = [INDENTED_END.exec(before)?.[1], INDENTED_END.exec(text)?.[1]];
  const tagIndent = closing ?? opening;
  if (tagIndent === undefined) return text;
  const lines = text.replace(INDENTED_END, '\n').split('\n');
  const [first = '', ...rest] = lines.filter((line) => line.trim() !== '');
  const remove = (indent: string): string =>
    lines
      .map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line.trim() && line))
      .join('\n');

  if (/^[ \t]/.test(first)) {
    if (isOnTagLine && closing === undefined) return text;
    let shared = first.slice(0, first.search(/[^ \t]/));
    for (const line of rest) while (!line.startsWith(shared)) shared = shared.slice(0, -1);
    return remove(shared);
  }
  // The first line follows its tag, so only the others can have the HTML's indentation. A block's fields lie deeper.
  const isIndented =
    !text.endsWith('\n') &&
    rest.every((line) => line.startsWith(tagIndent)) &&
    (first.startsWith('@') ? /^[ \t]/.test(rest[0]?.slice(tagIndent.length) ?? '') : closing !== undefined);
  return isIndented ? remove(tagIndent) : lines.join('\n');
}
