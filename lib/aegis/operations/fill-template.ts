import { applyTextEdits, BOM, detectLineEnd, toTextEdit } from '../../core';
import { listUsualFields, setFields } from '../field-edits';
import type { AegisRecord } from '../model';
import { TOKEN } from '../placeholders';
import { getRecordSource } from '../record';
import { Source } from '../source';
import { frontMatterText } from '../syntax/write';
import { fillBody } from './fill-body';
import { fillFields, type TemplateValues, TITLE_MARK } from './fill-fields';

/** One way in which a record differs from its template. */
export interface TemplateChange {
  /** The template's text. Null for something that is added. */
  before: string | null;
  /** Null for something that is left out. */
  after: string | null;
  reason: string;
}

/** Aegis's description spells an id so. It is not valid YAML, so it is replaced before parsing. */
const ID_FORM = /\[\w*TYPE\]-\[[\w/]+\]/g;

/**
 * Builds the text of the record at `path` from a template, and lists each change. Missing fields are added, because
 * Aegis's own templates lack some required ones. If the template's front matter is broken, so is the result's.
 */
export function fillTemplate(
  folder: string,
  path: string,
  template: string,
  values: TemplateValues,
): { text: string; changes: TemplateChange[] } {
  const tokens = new Map<string, string>();
  const fillToken = (token: string, value: string | undefined): string => {
    if (value !== undefined) tokens.set(token, value);
    return value ?? token;
  };
  const filled = template
    .slice(template.startsWith(BOM) ? 1 : 0)
    .replace(TOKEN, (token, a, b) => fillToken(token, getTokenValue(a ?? b, values)))
    .replace(ID_FORM, (token) => fillToken(token, values.id));
  const changes: TemplateChange[] = Array.from(tokens, ([before, after]) => ({
    before,
    after,
    reason: 'Filled in',
  }));

  let source = new Source(folder, path, filled);
  const isPlainMarkdown = source
    .findings({ edition: 'documented', timestamp: values.timestamp })
    .some(({ code }) => code === 'aegis-missing-front-matter');
  if (isPlainMarkdown) {
    const head = `${frontMatterText([['id', values.id]])}\n`.replaceAll('\n', detectLineEnd(filled));
    source = new Source(folder, path, head + filled);
    changes.push({ before: null, after: `id: ${values.id}`, reason: 'Added' });
  }
  const { record } = source;
  const text = record && !record.isBroken ? fillRecord(record, values, changes) : source.text;
  const withTitle = (marked: string): string => marked.split(TITLE_MARK).join(values.title);
  return {
    text: withTitle(text),
    changes: changes
      .map(({ before, after, reason }) => ({
        before: before && withTitle(before),
        after: after && withTitle(after),
        reason,
      }))
      .filter(({ before, after }) => before !== after),
  };
}

function fillRecord(record: AegisRecord, values: TemplateValues, changes: TemplateChange[]): string {
  const order = listUsualFields(record).map(({ name }) => name);
  const fields = fillFields(record, values).sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name));
  for (const { name, yaml, reason } of fields) {
    const field = record.fields.get(name);
    // Only a token changes here, and the tokens are listed already.
    if (field && reason === undefined) continue;
    changes.push({
      before: field ? getRecordSource(record, field) : null,
      after: `${field?.key ?? name}: ${yaml}`,
      reason: reason ?? 'Added',
    });
  }
  const body = fillBody(record, values);
  for (const edit of body)
    changes.push({
      before: getRecordSource(record, edit).trimEnd(),
      after: edit.text || null,
      reason: edit.reason,
    });
  const edits = [
    ...setFields(
      record,
      fields.map(({ name, yaml }) => [name, yaml]),
    ),
    ...body,
  ];
  return applyTextEdits(
    record.lines.text,
    edits.map((edit) => toTextEdit(record.path, record.lines, edit)),
  );
}

function getTokenValue(name: string, { id, timestamp }: TemplateValues): string | undefined {
  if (/^(timestamp|now|datetime|created|updated)$/i.test(name)) return timestamp;
  if (/^(date|today)$/i.test(name)) return timestamp.slice(0, 10);
  if (/^time$/i.test(name)) return timestamp.slice(11, 19);
  if (/^id$/i.test(name)) return id;
  return /^(\w+_)?title$/i.test(name) ? TITLE_MARK : undefined;
}
