import { BOM, count, type Diagnostic, printable } from '../core';
import type { LinkState } from './link-state';

export interface ReportInput extends Pick<LinkState, 'files' | 'profile' | 'env' | 'now'> {
  version: string;
  /** Undefined when the tree is too large for a link. */
  link: string | undefined;
  /** Undefined when the analyser has not answered, which may be the bug. */
  diagnostics: readonly Diagnostic[] | undefined;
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
const MAX_SECTION_LENGTH = { link: 20_000, diagnostics: 10_000, files: 30_000 };
const MAX_TITLE_LENGTH = 100;
const LANGUAGES = new Map([
  ['alp', 'alp'],
  ['md', 'markdown'],
  ['yaml', 'yaml'],
  ['yml', 'yaml'],
  ['json', 'json'],
]);

export function writeReport(input: ReportInput): Report {
  const { diagnostics, link, expected } = input;
  const linkFits = link !== undefined && link.length <= MAX_SECTION_LENGTH.link;
  const sections = [
    linkFits
      ? `[Open in the playground](<${link}>)`
      : 'These files are too large for a link here. Shrink them, or attach a zip.',
    '### Expected',
    expected.trim() || '<!-- What did you expect instead? -->',
    '### Actual',
    ...describeDiagnostics(diagnostics),
    '### Files',
    ...describeFiles(input),
    '### Settings',
    describeSettings(input),
  ];
  const first = diagnostics?.find(({ severity }) => severity === 'error') ?? diagnostics?.[0];
  const title = [...(first ? printable(`${first.code}: ${first.message}`) : 'A problem is not reported')];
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

function describeDiagnostics(diagnostics: ReportInput['diagnostics']): string[] {
  if (!diagnostics) return ['The analyser gave no answer.'];
  if (diagnostics.length === 0) return ['No problems are reported.'];
  const lines = takeWhatFits(diagnostics, MAX_SECTION_LENGTH.diagnostics, (found) => {
    const { file, line, column, severity, category, message, code } = found;
    return printable(`${file}:${line}:${column}: ${severity} ${category}: ${message} [${code}]`);
  });
  return [fenced(lines.join('\n'), 'text'), ...leftOut(diagnostics.length - lines.length, 'problem')];
}

function describeFiles({ files, diagnostics = [] }: ReportInput): string[] {
  const filesWithProblems = new Set(diagnostics.map(({ file }) => file));
  const entries = Object.entries(files).sort(
    ([a], [b]) => Number(filesWithProblems.has(b)) - Number(filesWithProblems.has(a)),
  );
  const shown = takeWhatFits(entries, MAX_SECTION_LENGTH.files, ([path, text]) => {
    // A byte order mark and CRLF are invisible in Markdown, and either may cause the bug.
    const unseen = [text.startsWith(BOM) && 'byte order mark', text.includes('\r\n') && 'CRLF line ends'];
    const note = unseen.filter(Boolean).join(', ');
    const language = LANGUAGES.get(path.slice(path.lastIndexOf('.') + 1)) ?? 'text';
    return `${inlineCode(path)}${note && ` (${note})`}\n\n${fenced(text, language)}`;
  });
  return [...shown, ...leftOut(entries.length - shown.length, 'file')];
}

function describeSettings({ version, profile = 'default', env = {}, now }: ReportInput): string {
  const lines = [`- Version: ${version}`, `- Profile: ${profile}`];
  if (now !== undefined) lines.push(`- Time: ${inlineCode(now)}`);
  if (Object.keys(env).length > 0) lines.push(`- Environment: ${inlineCode(JSON.stringify(env))}`);
  return lines.join('\n');
}

function takeWhatFits<Item>(items: readonly Item[], room: number, write: (item: Item) => string): string[] {
  const taken: string[] = [];
  let left = room;
  for (const item of items) {
    const text = write(item);
    if (text.length > left) continue;
    taken.push(text);
    left -= text.length + 2;
  }
  return taken;
}

function leftOut(amount: number, noun: string): string[] {
  return amount === 0 ? [] : [`Left out for length: ${count(amount, noun)}.`];
}

export function fenced(text: string, language: string): string {
  const fence = backticksAround(text, 3);
  return `${fence}${language}\n${text}${text === '' || text.endsWith('\n') ? '' : '\n'}${fence}`;
}

function inlineCode(text: string): string {
  const ticks = backticksAround(text, 1);
  const padding = /^[` ]|[` ]$/.test(text) ? ' ' : '';
  return ticks + padding + printable(text) + padding + ticks;
}

/** A run of backticks longer than any in the text, which the text therefore cannot close. */
function backticksAround(text: string, fewest: number): string {
  let length = fewest;
  for (const [run] of text.matchAll(/`+/g)) length = Math.max(length, run.length + 1);
  return '`'.repeat(length);
}
