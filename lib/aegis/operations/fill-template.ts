import { applyTextEdits, toTextEdit } from '../../core';
import { buildInitialEntries, listUsualFields, setFields } from '../field-edits';
import { getFirstChoice, isPlaceholder, isPlaceholderHeading, TOKEN } from '../placeholders';
import { getRecordSource, isEmpty } from '../record';
import { findRecordField } from '../schema';
import { Source } from '../source';
import { sectionsIn } from '../syntax/tree';
import { frontMatterText, yamlText } from '../syntax/write';

export interface TemplateValues {
  id: string;
  /** On one line. */
  title: string;
  timestamp: string;
}

/** A placeholder for the title that is valid anywhere in YAML or Markdown. The real title replaces it after parsing. */
const TITLE_MARK = 'Aegis0Title0Mark';

/**
 * Builds the text of the record at `path` from a template. Missing fields are added, because Aegis's own templates
 * lack some required ones. If the template's front matter is broken, so is the result's.
 */
export function fillTemplate(
  folder: string,
  path: string,
  template: string,
  templateValues: TemplateValues,
): string {
  const { id, title, timestamp } = templateValues;
  const filled = template.replace(TOKEN, (token, a, b) => tokenValue(a ?? b, templateValues) ?? token);
  let source = new Source(folder, path, filled);
  const isPlainMarkdown = source
    .findings({ edition: 'documented', timestamp })
    .some(({ code }) => code === 'aegis-missing-front-matter');
  if (isPlainMarkdown) source = new Source(folder, path, `${frontMatterText([['id', id]])}\n${source.text}`);
  const { record } = source;
  if (!record || record.isBroken) return source.text;

  const missing = listUsualFields(record).filter(({ name }) => isEmpty(record.fields.get(name)?.value));
  const entries = buildInitialEntries(record, missing, timestamp);
  for (const [name, { key, value }] of record.fields) {
    const typed = getRecordSource(record, value);
    const definition = findRecordField(record.kind, key);
    const choice = getFirstChoice(typed);
    if (value.kind === 'Scalar' && value.value?.includes(TITLE_MARK))
      entries.push([name, yamlText(value.value.split(TITLE_MARK).join(title))]);
    else if (definition && (choice ? definition.initial : isPlaceholder(value, typed, definition)))
      entries.push(...buildInitialEntries(record, [definition], timestamp));
    else if (choice) entries.push([name, choice]);
  }
  entries.push(...Object.entries({ id, title: yamlText(title), created: timestamp, updated: timestamp }));
  if (record.kind === 'task') entries.push(['status', 'planned']);

  const order = listUsualFields(record).map(({ name }) => name);
  // The last entry for a field wins.
  const sorted = [...new Map(entries)].sort(([a], [b]) => order.indexOf(a) - order.indexOf(b));
  const edits = setFields(record, sorted);
  for (const section of sectionsIn(record.syntax))
    if (section.level === 1 && isPlaceholderHeading(section.title))
      edits.push({ ...section.titleSpan, text: title });
  const textEdits = edits.map((edit) => toTextEdit(path, source.lines, edit));
  return applyTextEdits(source.text, textEdits).split(TITLE_MARK).join(title);
}

function tokenValue(name: string, { id, timestamp }: TemplateValues): string | undefined {
  if (/^(timestamp|now|datetime|created|updated)$/i.test(name)) return timestamp;
  if (/^(date|today)$/i.test(name)) return timestamp.slice(0, 10);
  if (/^time$/i.test(name)) return timestamp.slice(11, 19);
  if (/^id$/i.test(name)) return id;
  return /^(\w+_)?title$/i.test(name) ? TITLE_MARK : undefined;
}
