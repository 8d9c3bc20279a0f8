import { memo } from 'react';
import { HIGHLIGHTERS, type Notation } from '../../lib/highlight';
import { TOKEN_STYLES } from './token-styles';

interface TextProps {
  lines: readonly string[];
  notation: Notation;
  /** The indexes of the lines to put in a `<mark>`. */
  marked?: ReadonlySet<number>;
}

/** Text in colour, to go inside a `<pre>`. It needs no store and no browser, so static pages can use it. */
export function HighlightedText({ lines, notation, marked }: TextProps) {
  let state = '';
  return lines.map((line, index) => {
    const element = <Line key={index} line={line} notation={notation} state={state} />;
    state = HIGHLIGHTERS[notation](line, state).state;
    return marked?.has(index) ? <mark key={index}>{element}</mark> : element;
  });
}

type LineProps = { line: string; notation: Notation; state: string };

const Line = memo(function Line({ line, notation, state }: LineProps) {
  const { tokens } = HIGHLIGHTERS[notation](line, state);
  const pieces = tokens.map(({ start, kind }, index) => {
    const text = line.slice(start, tokens[index + 1]?.start);
    if (kind === 'text') return text;
    const { variable, bold } = TOKEN_STYLES[kind];
    return (
      <span key={start} style={{ color: `var(${variable})`, ...(bold && { fontWeight: 'bold' }) }}>
        {text}
      </span>
    );
  });
  return [...pieces, '\n'];
});
