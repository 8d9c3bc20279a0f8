const INDENTED_END = /\n[ \t]+$/;

/**
 * A `<pre>`'s text without the indentation of the HTML around it. `before` is the text that precedes its tag.
 * Where neither tag is indented nothing is removed, since wrong indentation may be what the example shows.
 */
export function withoutHtmlIndentation(text: string, before: string): string {
  if (!INDENTED_END.test(before) && !INDENTED_END.test(text)) return text;
  const lines = text.replace(INDENTED_END, '\n').split('\n');
  let shared: string | undefined;
  for (const line of lines.filter((line) => line.trim() !== '')) {
    shared ??= line.slice(0, line.search(/[^ \t]/));
    while (!line.startsWith(shared)) shared = shared.slice(0, -1);
  }
  const indent = shared ?? '';
  return lines.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : '')).join('\n');
}
