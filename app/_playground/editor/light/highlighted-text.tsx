import { memo } from 'react';
import { highlightLine } from '../../../../lib/service/highlight';
import { TOKEN_STYLES } from '../appearance';

/** ALP in colour, to go inside a `<pre>`. It needs no store and no browser, so static pages can use it. */
export function HighlightedText({ lines }: { lines: readonly string[] }) {
  let textIndent = 0;
  return lines.map((line, index) => {
    const element = <Line key={index} line={line} textIndent={textIndent} />;
    textIndent = highlightLine(line, textIndent).textIndent;
    return element;
  });
}

const Line = memo(function Line({ line, textIndent }: { line: string; textIndent: number }) {
  const { tokens } = highlightLine(line, textIndent);
  const pieces = tokens.map(({ start, kind }, index) => {
    const text = line.slice(start, tokens[index + 1]?.start);
    if (kind === 'text') return text;
    const { variable, bold } = TOKEN_STYLES[kind];
    return (
      <span key={start} style={{ color: `var(${variable})`, fontWeight: bold && 'bold' }}>
        {text}
      </span>
    );
  });
  return [...pieces, '\n'];
});
