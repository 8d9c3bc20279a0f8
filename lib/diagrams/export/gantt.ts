import type { Run, TimeSpan } from '../../alp/simulation/result';
import { count, truncate } from '../../core';
import { escapeMermaidText, MAX_MERMAID_LENGTH, RESERVED_LENGTH } from './mermaid';

const MAX_NAME_LENGTH = 80;
const DAY_SECONDS = 86_400;
const NOTES: Partial<Record<TimeSpan['kind'], string>> = {
  'retry-wait': 'waits to retry',
  'agent-wait': 'waits for its agent',
  'group-wait': 'waits for a group',
};

/** A run as a Mermaid Gantt chart, with a section for each agent. One that is too large is cut, and says so. */
export function toGantt({ status, seconds, lanes, spans }: Run, title: string): string {
  const head = [
    'gantt',
    `  title ${toText(title)} - ${status}`,
    // Times without a zone are read and shown in the same one, so the axis starts at midnight for every reader.
    '  dateFormat YYYY-MM-DDTHH:mm:ss.SSS',
    `  axisFormat ${getAxisFormat(seconds)}`,
    '  todayMarker off',
  ];
  const sections = lanes.map(({ agent }) => [`  section ${toText(agent ?? 'No agent')}`]);
  const bars = spans.filter(({ kind }) => kind !== 'stage');
  let room = MAX_MERMAID_LENGTH - RESERVED_LENGTH - head.join('\n').length;
  let drawn = 0;
  for (const span of bars) {
    const section = sections[span.lane] ?? [];
    const line = printBar(span, drawn);
    room -= line.length + 1 + (section.length === 1 ? section.join('').length + 1 : 0);
    if (room < 0 || Number.isNaN(Date.parse(toTime(span.end)))) break;
    section.push(line);
    drawn++;
  }
  const body = sections.filter((section) => section.length > 1).flat();
  if (drawn < bars.length) {
    const note = `Too large for Mermaid. Not drawn are ${count(bars.length - drawn, 'bar')}.`;
    body.push('  section Omitted', `    ${note} :milestone, omitted, ${toTime(0)}, ${toTime(0)}`);
  }
  return `${[...head, ...body].join('\n')}\n`;
}

function printBar({ kind, subject, round = 1, outcome, start, end }: TimeSpan, id: number): string {
  const wait = NOTES[kind];
  const notes = [wait ?? (round > 1 && `round ${round}`), outcome !== 'succeeded' && outcome].filter(Boolean);
  const tags = [start === end && 'milestone', outcome === 'failed' && 'crit'];
  const isIdle = wait || outcome === 'skipped' || outcome === 'cancelled';
  const data = [...tags, isIdle && 'done', `b${id}`, toTime(start), toTime(end)].filter(Boolean);
  return `    ${toText(subject)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''} :${data.join(', ')}`;
}

/** Words that Mermaid takes for a statement, and dates, have their first character escaped too. */
const KEYWORD =
  /^(?:gantt|title|section|click|call|href|acc|dateFormat|axisFormat|tickInterval|includes|inclusive|excludes|todayMarker|topAxis|week|friday|saturday|\d)/i;

function toText(text: string): string {
  const escaped = escapeMermaidText(truncate(text.trim() || 'No name', MAX_NAME_LENGTH));
  return KEYWORD.test(escaped) ? `#${escaped.charCodeAt(0)};${escaped.slice(1)}` : escaped;
}

/** A Gantt chart needs dates, so the run begins on the first day of 2001. Years past 9999 cannot be written. */
function toTime(seconds: number): string {
  const time = new Date(Date.UTC(2001, 0, 1) + Math.round(seconds * 1000)).toISOString();
  return time.startsWith('+') ? '' : time.slice(0, -1);
}

function getAxisFormat(seconds: number): string {
  if (seconds < DAY_SECONDS) return '%H:%M:%S';
  return seconds < 365 * DAY_SECONDS ? 'day %-j %H:%M' : 'year %-y day %-j';
}
