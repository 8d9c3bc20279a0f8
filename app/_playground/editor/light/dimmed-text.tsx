import { Fragment } from 'react';
import type { Range } from '../../../../lib/core';
import type { Notation } from '../../../../lib/highlight';
import { HighlightedText } from '../../../_ui/highlighted-text';
import shared from '../editor-pane.module.css';

interface DimmedTextProps {
  lines: readonly string[];
  /** The ranges cover whole blocks, so the text between them can be highlighted separately. */
  removed: readonly Range[];
  notation: Notation;
}

/** Lines for a `<pre>`: dimmed in the removed ranges, and highlighted elsewhere. */
export function DimmedText({ lines, removed, notation }: DimmedTextProps) {
  const isRemoved = lines.map(() => false);
  for (const { line, endLine } of removed) isRemoved.fill(true, line - 1, endLine);
  const starts = [...lines.keys()].filter((index) => isRemoved[index] !== isRemoved[index - 1]);
  return [...starts.entries()].map(([place, start]) => {
    const segment = lines.slice(start, starts[place + 1]);
    return (
      <Fragment key={place}>
        {isRemoved[start] ? (
          <span className={shared.removed}>{`${segment.join('\n')}\n`}</span>
        ) : (
          <HighlightedText lines={segment} notation={notation} />
        )}
      </Fragment>
    );
  });
}
