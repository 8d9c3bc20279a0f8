import { type Finding, finding, insertFix, quoteAll, type SpanFix } from '../../core';
import { readDate } from '../dates';
import { buildInitialEntries, listUsualFields, setFields } from '../field-edits';
import { TASK_STATUSES } from '../kinds';
import type { AegisRecord } from '../model';
import { fieldText, getOpeningLine, isEmpty } from '../record';
import { type FieldDefinition, RECORDS } from '../schema';
import { frontMatterText } from '../syntax/write';
import { describeYamlValue, type RecordRule } from './rule';

/** Front Matter Requirements: a record opens with front matter, which holds the common fields and its own. */
export const completeFields: RecordRule = (record, { timestamp }) => {
  if (record.isBroken) return [missingFrontMatter(record, timestamp)];
  const { kind, fields } = record;
  const head = getOpeningLine(record);
  const findings: Finding[] = [];
  // A date that the record has already is a better guess than the clock, and cannot put the two out of order.
  const date = ['created', 'updated'].map((name) => fieldText(record, name)).find(readDate) ?? timestamp;
  const add = (definitions: readonly FieldDefinition[]): SpanFix | undefined => {
    const entries = buildInitialEntries(record, definitions, date);
    const edits = setFields(record, entries);
    const names = entries.map(([name]) => name);
    return edits.length > 0 ? { title: `Add ${quoteAll(names, 'and')}`, safe: false, edits } : undefined;
  };

  let absent = listUsualFields(record).filter(({ name, need }) =>
    need === 'required' ? isEmpty(fields.get(name)?.value) : !fields.has(name),
  );
  if (kind === 'task') {
    const only = (wanted: string): FieldDefinition[] =>
      listUsualFields(record).filter(({ name }) => name === wanted);
    const id = fields.get('id')?.value;
    if (record.id === undefined) {
      const written = isEmpty(id) ? undefined : id;
      const message = `Expected an \`id\` such as \`TASK-001\`, found ${written ? describeYamlValue(written) : 'none'}. Other records refer to a task by its id.`;
      findings.push(finding('aegis-missing-task-id', written ?? head, message, add(only('id'))));
    }
    if (isEmpty(fields.get('status')?.value)) {
      const message = `Expected a \`status\` of ${quoteAll(TASK_STATUSES, 'or')}, found none. Give the one that names the task's folder.`;
      findings.push(finding('aegis-task-status', head, message, add(only('status'))));
    }
    absent = absent.filter(({ name }) => name !== 'id' && name !== 'status');
  }
  if (absent.length === 0) return findings;

  const names = (wanted: FieldDefinition['need']): string[] =>
    absent.filter(({ need }) => need === wanted).map(({ name }) => name);
  const [required, expected] = [quoteAll(names('required'), 'and'), quoteAll(names('expected'), 'and')];
  const { noun } = RECORDS[kind];
  const message = required
    ? `This ${noun} lacks ${required}, which every record should have${expected && `, and also ${expected}`}. Add what is missing to the front matter.`
    : `This ${noun} lacks ${expected}, which a ${noun} usually has. Add what is missing; an empty list or text will do where nothing applies.`;
  const code = required ? 'aegis-missing-fields' : 'aegis-missing-optional-fields';
  return [...findings, finding(code, head, message, add(absent))];
};

function missingFrontMatter(record: AegisRecord, timestamp: string | undefined): Finding {
  const isBlank = record.lines.text.trim() === '';
  const head = getOpeningLine(record);
  const text = frontMatterText(buildInitialEntries(record, listUsualFields(record), timestamp));
  const message = `Expected this ${RECORDS[record.kind].noun} to open with front matter between two \`---\` lines, found ${isBlank ? 'a blank file. Fill it in, or delete it' : 'none. Add it at the top'}.`;
  const fix = insertFix('Add front matter', 'guess', head.start, isBlank ? text : `${text}\n`);
  return finding('aegis-missing-front-matter', head, message, fix);
}
