import { changeFix, type Finding, finding, quote, type Span } from '../../core';
import { isBefore, readDate } from '../dates';
import { getMarkdownStem } from '../layout';
import type { AegisRecord } from '../model';
import { findTitlePlaceholder, isPlaceholder } from '../placeholders';
import { fieldText, getFileNameId, getRecordSource, getScalarText } from '../record';
import { RECORDS } from '../schema';
import { sectionsIn } from '../syntax/tree';
import { oneLine, yamlText } from '../syntax/write';
import { filledValue, type RecordRule } from './rule';

/** No placeholder from a template is left in a record's fields or headings. */
export const filledPlaceholders: RecordRule = (record, { timestamp }) => {
  const report = (at: Span, wanted: string, value: string | undefined): Finding => {
    const message = `Expected ${wanted}, found the template's placeholder ${quote(getRecordSource(record, at))}. Fill it in.`;
    return finding('aegis-placeholder', at, message, value ? changeFix(at, value) : undefined);
  };
  const inFields = RECORDS[record.kind].fields.flatMap((definition) => {
    const { name, type, initial } = definition;
    const field = record.fields.get(name);
    // Other rules already report a task's bad status or missing id as an error.
    const isReported = record.kind === 'task' && (name === 'status' || (name === 'id' && !record.id));
    if (!field || isReported) return [];
    const isOne = (node: typeof field.value): boolean =>
      isPlaceholder(node, getRecordSource(record, node), definition);
    const nodes = field.value.kind === 'List' && !isOne(field.value) ? field.value.items : [field.value];
    const value =
      type === 'date' ? chooseDate(record, name, timestamp) : (initial ?? fromFileName(record.path, name));
    return nodes.filter(isOne).map((node) => report(node, `a value for ${quote(field.key)}`, value));
  });
  const title = getScalarText(filledValue(record, 'title'));
  const inHeadings = sectionsIn(record.syntax).flatMap(
    ({ level, title: heading, titleSpan: { start, end } }) => {
      const at = level === 1 && !record.isBroken ? findTitlePlaceholder(heading) : undefined;
      return at === undefined ? [] : report({ start: start + at, end }, 'a heading', title && oneLine(title));
    },
  );
  return [...inFields, ...inHeadings];
};

/** Gives the current time, or the record's other date if the current time would put `updated` before `created`. */
function chooseDate(record: AegisRecord, field: string, timestamp: string | undefined): string | undefined {
  const other = fieldText(record, field === 'created' ? 'updated' : 'created');
  const [created, updated] = (field === 'created' ? [timestamp, other] : [other, timestamp]).map(readDate);
  return created && updated && isBefore(updated, created) ? other : timestamp;
}

/** The id or title that the name of the file suggests, as YAML. */
function fromFileName(path: string, field: string): string | undefined {
  const [stem, id] = [getMarkdownStem(path), getFileNameId(path)];
  if (field === 'id') return yamlText(id ?? stem);
  const words = stem.slice(id?.length).replace(/[-_]/g, ' ').trim();
  return field === 'title' && words ? yamlText(words) : undefined;
}
