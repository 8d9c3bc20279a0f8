import {
  BOM,
  type Diagnostic,
  hasSettingsFile,
  printable,
  SETTINGS_FILE,
  SEVERITIES,
  truncate,
} from '../core';
import type { LinkState } from './link-state';
import { fenced, inlineCode, leftOut, takeWhatFits } from './markdown';
import {
  describeDisagreement,
  describeVerdicts,
  type ReportedComparison,
  type ReportedDisagreement,
} from './report-comparison';

export interface ReportInput extends Pick<LinkState, 'files' | 'profile' | 'env' | 'now' | 'inputs'> {
  version: string;
  /** Undefined when the tree is too large for a link. */
  link: string | undefined;
  /** Undefined when the analyser has not answered, which may be the bug. */
  diagnostics: readonly Diagnostic[] | undefined;
  comparisons?: readonly ReportedComparison[];
  /** One of `diagnostics`, or a disagreement of one of `comparisons`. By default, the most severe problem. */
  lead?: Diagnostic | ReportedDisagreement;
  /** What the reporter expected, as Markdown. */
  expected: string;
}

export interface Report {
  title: string;
  body: string;
}

/** The longest address that GitHub answers. */
const MAX_ADDRESS_LENGTH = 8_191;
// Together these keep a report within the 65,536 characters that GitHub takes.
export const MAX_REPORT_LINK_LENGTH = 20_000;
const MAX_SECTION_LENGTH = { lead: 1_000, diagnostics: 9_000, files: 28_000, inputs: 2_000 };
const MAX_TITLE_LENGTH = 100;
const LANGUAGES = new Map([
  ['alp', 'alp'],
  ['md', 'markdown'],
  ['yaml', 'yaml'],
  ['yml', 'yaml'],
  ['json', 'json'],
]);

export function writeReport(input: ReportInput): Report {
  const { comparisons = [], lead, link } = input;
  const compared = comparisons.find(({ disagreements }) => disagreements.some((found) => found === lead));
  const disagreement = compared?.disagreements.find((found) => found === lead);
  const account =
    compared && disagreement ? describeDisagreement(compared, disagreement) : describeProblems(input);
  const expected = [input.expected.trim(), ...account.expected].filter(Boolean);
  const others = comparisons.filter((comparison) => comparison !== compared);
  const sections = [
    link !== undefined && link.length <= MAX_REPORT_LINK_LENGTH
      ? `[Open in the playground](<${link}>)`
      : 'These files are too large for a link here. Shrink them, or attach a zip.',
    '### Expected',
    expected.join('\n\n') || '<!-- What did you expect instead? -->',
    '### Actual',
    ...account.actual,
    ...(others.length > 0 ? ['### Other parsers', describeVerdicts(others)] : []),
    '### Files',
    ...describeFiles(input),
    '### Settings',
    describeSettings(input),
  ];
  const title = [...account.title];
  return {
    title: title.slice(0, MAX_TITLE_LENGTH).join('') + (title.length > MAX_TITLE_LENGTH ? '…' : ''),
    body: `${sections.join('\n\n')}\n`,
  };
}

/** The address of a new issue in `owner/name`. A body that would make it too long is left out, to be pasted. */
export function issueAddress(repository: string, report: Report): { url: string; holdsBody: boolean } {
  const address = (body: string): string =>
    `https://github.com/${repository}/issues/new?${new URLSearchParams({ title: report.title, body })}`;
  const url = address(report.body);
  const holdsBody = loginAddress(url).length <= MAX_ADDRESS_LENGTH;
  return { url: holdsBody ? url : address('<!-- Paste the report from the playground here. -->'), holdsBody };
}

/** Where GitHub sends a visitor who is not signed in. It encodes the address again, `*` included. */
function loginAddress(url: string): string {
  return `https://github.com/login?return_to=${encodeURIComponent(url).replaceAll('*', '%2A')}`;
}

/** Describes the chosen problem, and then the others, the most severe first. */
function describeProblems({ diagnostics, lead }: ReportInput) {
  const sorted = SEVERITIES.flatMap(
    (wanted) => diagnostics?.filter(({ severity }) => severity === wanted) ?? [],
  );
  const first = sorted.find((found) => found === lead) ?? sorted[0];
  if (!first) {
    const actual = [diagnostics ? 'No problems are reported.' : 'The analyser gave no answer.'];
    return { title: 'A problem is not reported', expected: [], actual };
  }
  const others = sorted.filter((found) => found !== first);
  const lines = takeWhatFits(others, MAX_SECTION_LENGTH.diagnostics, formatDiagnostic);
  const actual = [
    fenced(truncate(formatDiagnostic(first), MAX_SECTION_LENGTH.lead), 'text'),
    ...(lines.length > 0 ? ['Other problems:', fenced(lines.join('\n'), 'text')] : []),
    ...leftOut(others.length - lines.length, 'problem'),
  ];
  return { title: printable(`${first.code}: ${first.message}`), expected: [], actual };
}

function formatDiagnostic({ file, line, column, severity, category, message, code }: Diagnostic): string {
  return printable(`${file}:${line}:${column}: ${severity} ${category}: ${message} [${code}]`);
}

function describeFiles({ files, diagnostics = [], lead }: ReportInput): string[] {
  const filesWithProblems = new Set(diagnostics.map(({ file }) => file));
  const leadFile = lead && ('file' in lead ? lead : lead.location)?.file;
  const rank = (path: string): number => (path === leadFile ? 2 : Number(filesWithProblems.has(path)));
  const entries = Object.entries(files).sort(([a], [b]) => rank(b) - rank(a));
  const shown = takeWhatFits(entries, MAX_SECTION_LENGTH.files, ([path, text]) => {
    // A byte order mark and CRLF are invisible in Markdown, and either may cause the bug.
    const unseen = [text.startsWith(BOM) && 'byte order mark', text.includes('\r\n') && 'CRLF line ends'];
    const note = unseen.filter(Boolean).join(', ');
    const language = LANGUAGES.get(path.slice(path.lastIndexOf('.') + 1)) ?? 'text';
    return `${inlineCode(path)}${note && ` (${note})`}\n\n${fenced(text, language)}`;
  });
  return [...shown, ...leftOut(entries.length - shown.length, 'file')];
}

function describeSettings({ version, files, profile, env = {}, now, inputs = {} }: ReportInput): string {
  const unchosen = hasSettingsFile(files) ? `as in \`${SETTINGS_FILE}\`` : 'default';
  const lines = [`- Version: ${version}`, `- Profile: ${profile ?? unchosen}`];
  if (now !== undefined) lines.push(`- Time: ${inlineCode(now)}`);
  if (Object.keys(env).length > 0) lines.push(`- Environment: ${inlineCode(JSON.stringify(env))}`);
  const entered = Object.entries(inputs);
  const shown = takeWhatFits(
    entered,
    MAX_SECTION_LENGTH.inputs,
    ([name, value]) => `- Input ${inlineCode(printable(name))}: ${inlineCode(JSON.stringify(value))}`,
  );
  return [[...lines, ...shown].join('\n'), ...leftOut(entered.length - shown.length, 'input')].join('\n\n');
}
