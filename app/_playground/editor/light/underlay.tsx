import type { Diagnostic, Range } from '../../../../lib/core';
import { classes } from '../../../_ui/classes';
import { METRICS } from '../appearance';
import shared from '../editor-pane.module.css';
import styles from './light-editor.module.css';

interface UnderlayProps {
  lines: readonly string[];
  diagnostics: readonly Diagnostic[];
  marked: Range | undefined;
}

/** Draws squiggles, the marked range and tabs. Each strip repeats its line invisibly, to align with any glyphs. */
export function Underlay({ lines, diagnostics, marked }: UnderlayProps) {
  const strips = new Map<string, { line: number; from: number; to: number; className: string }>();
  const add = (range: Range, className: string) => {
    for (let line = range.line; line <= Math.min(range.endLine, lines.length); line++) {
      const from = line === range.line ? range.column - 1 : 0;
      const to = line === range.endLine ? range.endColumn - 1 : Number.POSITIVE_INFINITY;
      strips.set(`${line} ${from} ${className}`, { line, from, to, className });
    }
  };
  if (marked) add(marked, classes(shared.marked));
  for (const found of diagnostics) add(found, classes(styles.squiggle, styles[found.severity]));

  const top = (line: number) => ({ top: (line - 1) * METRICS.lineHeight });
  return (
    <div aria-hidden className={styles.underlay}>
      {[...strips].map(([key, { line, from, to, className }]) => (
        <div key={key} style={top(line)}>
          {lines[line - 1]?.slice(0, from)}
          <span className={className}>{lines[line - 1]?.slice(from, to) || ' '}</span>
        </div>
      ))}
      {[...lines.entries()]
        .filter(([, text]) => text.includes('\t'))
        .map(([index, text]) => (
          <div key={index} style={top(index + 1)}>
            {[...text.matchAll(/\t|[^\t]+/g)].map((piece) => (
              <span key={piece.index} className={piece[0] === '\t' ? shared.tab : undefined}>
                {piece[0]}
              </span>
            ))}
          </div>
        ))}
    </div>
  );
}
