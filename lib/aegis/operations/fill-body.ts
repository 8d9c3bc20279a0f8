import type { Span } from '../../core';
import type { AegisRecord } from '../model';
import { DUMMY_ID, findTitlePlaceholder } from '../placeholders';
import { fieldText, getRecordSource } from '../record';
import { type Item, itemsIn, sectionsIn } from '../syntax/tree';
import { type TemplateValues, TITLE_MARK } from './fill-fields';

/** Replaces a whole line, so that the preview can show it. */
interface LineEdit extends Span {
  text: string;
  reason: string;
}

const DUMMY = String.raw`[*\x60]*\[?${DUMMY_ID}\]?[*\x60]*`;
const DUMMY_ITEM = new RegExp(`^${DUMMY}(?:$|[:,]| [-(])`);
const DUMMY_VALUE = new RegExp(String.raw`(?<=:\*{0,2}) ${DUMMY}(?:, ${DUMMY})*$`);
const HEADING_ID = new RegExp(String.raw`\[${DUMMY_ID}\]|(?<![\w-])${DUMMY_ID}(?!\w)`);
const HEADING_DATE = /\[(?:YYYY-MM-DD|date)\]|YYYY-MM-DD/i;

/** Fills in the top heading of a template, and takes the dummy references out of its lists. Other prompts stay. */
export function fillBody(record: AegisRecord, values: TemplateValues): LineEdit[] {
  const headings = sectionsIn(record.syntax).flatMap(({ level, title, start, titleSpan }) => {
    const filled = level === 1 ? fillHeading(title, fieldText(record, 'title'), values) : title;
    if (filled === title) return [];
    const text = getRecordSource(record, { start, end: titleSpan.start }) + filled;
    return { start, end: titleSpan.end, text, reason: 'Filled in' };
  });
  return [...headings, ...itemsIn(record.syntax).flatMap((item) => dropDummy(record, item) ?? [])];
}

function fillHeading(
  heading: string,
  sampleTitle: string | undefined,
  { id, timestamp }: TemplateValues,
): string {
  if (heading === sampleTitle || /^(task|session|decision)( \w+)? template$/i.test(heading))
    return TITLE_MARK;
  const filled = heading.replace(HEADING_ID, id).replace(HEADING_DATE, timestamp.slice(0, 10));
  const at = findTitlePlaceholder(filled);
  return at === undefined ? filled : filled.slice(0, at) + TITLE_MARK;
}

function dropDummy(record: AegisRecord, item: Item): LineEdit | undefined {
  const { lines } = record;
  const reason = 'A dummy reference';
  if (DUMMY_ITEM.test(item.text))
    return {
      start: item.start,
      end: lines.lineSpan(lines.position(item.end).line + 1).start,
      text: '',
      reason,
    };
  const line = lines.lineSpan(lines.position(item.start).line);
  const typed = getRecordSource(record, line).trimEnd();
  return DUMMY_VALUE.test(typed) ? { ...line, text: typed.replace(DUMMY_VALUE, ''), reason } : undefined;
}
