import { type CaseFiles, type Comparison, MAX_DISAGREEMENTS, type Side } from '../compliance';
import { count, type Location, printable } from '../core';
import type { Colour, Paint } from './colour';
import { createFramer, showPlace } from './diagnostic-report';

export const OUR_NAME = 'alp-playground';

const COLOURS: Record<Side['verdict'], Colour> = { accepts: 'green', rejects: 'yellow', fails: 'red' };

/** Both verdicts, and then each disagreement at its place in the source. `name` is the other parser's. */
export function comparisonReport(
  { ours, theirs, disagreements }: Comparison,
  name: string,
  source: { files: CaseFiles; show(file: string): string },
  paint: Paint,
): string {
  const frame = createFramer(source.files, paint);
  const width = Math.max(OUR_NAME.length, printable(name).length) + 2;
  const label = (who: string): string => `${printable(who)}:`.padEnd(width);
  const place = (at: Location | undefined): string => (at ? `${showPlace(at, source.show)} ` : '');
  const describe = ({ verdict, detail, location }: Side): string =>
    `${paint(COLOURS[verdict], verdict)}: ${place(location)}${printable(detail)}`;

  const entries = disagreements.flatMap(({ summary, difference, order, location }) => {
    // With no field, order or place, the verdicts have said it all.
    if (!difference && !order && !location) return [];
    const title = printable(difference ? `${difference.path}: ${summary}` : `${name} ${summary}`);
    const sides = order
      ? { expected: `${order.late}, then ${order.early}`, actual: `${order.early}, then ${order.late}` }
      : difference;
    const values = sides
      ? [
          `  ${label(OUR_NAME)}${printable(sides.expected ?? '(nothing)')}\n`,
          `  ${label(name)}${printable(sides.actual ?? '(nothing)')}\n`,
        ]
      : [];
    return [
      '\n',
      paint('bold', place(location)),
      `${title}\n`,
      location ? frame(location, 'red') : '',
      ...values,
    ];
  });
  return [`${label(OUR_NAME)}${describe(ours)}\n`, `${label(name)}${describe(theirs)}\n`, ...entries].join(
    '',
  );
}

export function summarizeComparison(
  { ours, disagreements, hasMore, errorDifference }: Comparison,
  name: string,
): string {
  if (hasMore) return `Only the first ${count(MAX_DISAGREEMENTS, 'difference')} are shown.`;
  if (disagreements.length > 0) return `${count(disagreements.length, 'difference')}.`;
  if (ours.verdict === 'accepts') return 'The parsers agree.';
  return errorDifference === undefined
    ? 'The parsers agree: both reject it.'
    : `Both reject it, but ${name} ${errorDifference}. To count that as a difference, use --same-error.`;
}
