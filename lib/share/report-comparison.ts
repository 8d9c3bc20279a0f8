// The parts of a bug report that set another parser's result beside ours.

import { clip, count, type Location, printable, printableLines, truncate } from '../core';
import type { Observed } from './link-state';
import { fenced, inlineCode, leftOut, takeWhatFits } from './markdown';
import { formatParserName } from './recordings';

// `lib/compliance` lies above this folder, so these types name the parts of its `Comparison` that a report reads.

interface Side {
  verdict: 'accepts' | 'rejects' | 'fails';
  detail: string;
  location?: Location;
}

export interface ReportedDisagreement {
  summary: string;
  difference?: { path: string; expected: string | undefined; actual: string | undefined };
  location?: Location;
}

export interface ReportedComparison {
  observed: Observed;
  ours: Side;
  theirs: Side;
  disagreements: readonly ReportedDisagreement[];
  hasMore: boolean;
}

const MAX_LENGTH = { text: 300, differences: 4_000, output: 1_000, verdicts: 1_500 };

/** Describes one disagreement, and then the others of its comparison. Expected is our reading. */
export function describeDisagreement(comparison: ReportedComparison, lead: ReportedDisagreement) {
  const { observed, ours, theirs, disagreements, hasMore } = comparison;
  const name = inlineCode(formatParserName(observed.name));
  const field = lead.difference;
  const others = disagreements.filter((other) => other !== lead);
  const lines = takeWhatFits(others, MAX_LENGTH.differences, formatDisagreement);
  const place = lead.location ? ` at ${code(formatLine(lead.location))}` : '';
  const describeValue = (value: string | undefined): string[] =>
    field ? [`${code(field.path)}${place} is ${value === undefined ? 'absent' : code(value)}.`] : [];
  const subject =
    field?.path ?? (theirs.verdict === 'accepts' ? ours.verdict === 'rejects' && ours.detail : theirs.detail);
  // The detail of a failure already starts with its summary.
  const fault =
    theirs.verdict === 'fails' ? theirs.detail : [lead.summary, subject].filter(Boolean).join(': ');

  return {
    title: printable(`${name}: ${fault}`),
    expected: [describeSide('ALP Playground', ours), ...describeValue(field?.expected)],
    actual: [
      describeSide(name, theirs),
      ...describeValue(field?.actual),
      `The difference${field ? '' : place}: ${code(lead.summary)}.`,
      ...(lines.length > 0 ? ['Other differences:', fenced(lines.join('\n'), 'text')] : []),
      ...leftOut(others.length - lines.length, 'difference'),
      ...(hasMore ? ['There are more, which were not counted.'] : []),
      ...describeOutput(observed),
    ],
  };
}

/** Gives each parser's verdict in a line. */
export function describeVerdicts(comparisons: readonly ReportedComparison[]): string {
  const lines = takeWhatFits(comparisons, MAX_LENGTH.verdicts, ({ observed, theirs, disagreements }) => {
    const side = describeSide(inlineCode(formatParserName(observed.name)), theirs);
    return `- ${side} It has ${count(disagreements.length, 'difference')} from our reading.`;
  });
  return [lines.join('\n'), ...leftOut(comparisons.length - lines.length, 'parser')].join('\n\n');
}

function describeSide(who: string, { verdict, detail, location }: Side): string {
  const place = location ? ` at ${code(formatLine(location))}` : '';
  return `${who} ${verdict === 'fails' ? 'fails on' : verdict} the files${place}: ${code(detail)}.`;
}

function formatDisagreement({ summary, difference, location }: ReportedDisagreement): string {
  const { path, expected = 'nothing', actual = 'nothing' } = difference ?? {};
  const what = path === undefined ? summary : `${path}: expected ${expected}, got ${actual}`;
  return printable(location ? `${formatLine(location)}: ${what}` : what);
}

/** The differences say all that matters of a list of objects, so stdout is quoted only from a parser that failed. */
function describeOutput({ status, stdout, stderr }: Observed): string[] {
  const [stream, text] = stderr.trim() || status === 0 ? ['stderr', stderr] : ['stdout', stdout];
  if (text.trim() === '') return [];
  const shown = printableLines(clip(text, MAX_LENGTH.output + 1));
  const intro = shown.length > MAX_LENGTH.output ? `The start of its ${stream}:` : `Its ${stream}:`;
  return [intro, fenced(clip(shown, MAX_LENGTH.output), 'text')];
}

function formatLine({ file, line }: Location): string {
  return `${file}:${line}`;
}

/** The text is cut after its control characters are spelled out, since that makes it longer. */
function code(text: string): string {
  return inlineCode(truncate(printable(text), MAX_LENGTH.text));
}
