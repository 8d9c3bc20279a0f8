/** The line-number gutters of Prism, Shiki, Rouge, Pygments, Chroma and highlight.js. */
export const GUTTERS = '.gutter,.rouge-gutter,.linenos,.lineno,.line-numbers-rows,.hljs-ln-numbers,.ln,.lnt';
const NOT_CODE = `${GUTTERS},.line-number,.linenumber,button,[aria-hidden=true]`;
const LINES = '.line,.token-line,.code-line,.ec-line,.hljs-ln-code,[data-line]';

/** The code in a `<pre>`, as its author typed it. */
export function codeText(pre: Element): string {
  const code = pre.querySelector('code') ?? pre;
  const lines = [...code.querySelectorAll(LINES)].filter(
    (line) => !line.parentElement?.closest(`pre :is(${LINES})`),
  );
  // A line's break may be inside it, after it, or left to CSS.
  if (lines.length > 0) return lines.map((line) => `${textIn(line).replace(/\n+$/, '')}\n`).join('');
  // HTML drops a line break that follows `<pre>`, but not one that follows `<code>`.
  return code === pre ? textIn(code) : textIn(code).replace(/^\n/, '');
}

function textIn(parent: Node): string {
  return [...parent.childNodes]
    .map((node) => {
      if (node instanceof Text) return node.data;
      if (!(node instanceof Element) || node.matches(NOT_CODE)) return '';
      return node.localName === 'br' ? '\n' : textIn(node);
    })
    .join('');
}
