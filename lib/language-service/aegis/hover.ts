import type { AegisRecord, AegisTree } from '../../aegis/model';
import { getScalarText, toYamlItems } from '../../aegis/record';
import { findRecordField } from '../../aegis/schema';
import { AEGIS_RECORDS_ROUTE, getOwn, type Position, type Span, touches } from '../../core';
import { bold, code, paragraphs, prose, readMore } from '../markdown';
import type { Hover } from '../types';
import { documentAegisFile, documentRecordField } from './descriptions';
import { linkAt } from './navigation';

const MAX_TARGETS = 5;

/** What a field is for, what a listed value means, and what a reference finds. */
export function hover(
  tree: AegisTree,
  record: AegisRecord,
  position: Position,
  site: string,
): Hover | undefined {
  const offset = record.lines.offset(position);
  const over = (span: Span, contents: string): Hover => ({ contents, range: record.lines.range(span) });

  const link = linkAt(tree, record, offset);
  if (link) {
    const found = link.targets.slice(0, MAX_TARGETS).map((path) => {
      const file = tree.files.get(path);
      return file ? documentAegisFile(file) : code(path);
    });
    return found.length > 0 ? over(link.reference, paragraphs(...found)) : undefined;
  }

  const field = record.syntax.frontMatter?.fields?.find((candidate) => touches(candidate, offset));
  const definition = field && findRecordField(record.kind, field.key);
  if (!field || !definition) return undefined;
  const more = readMore(site, AEGIS_RECORDS_ROUTE);
  if (touches(field.keySpan, offset))
    return over(field.keySpan, paragraphs(documentRecordField(definition, field.key), more));
  const item = toYamlItems(field.value).find((candidate) => touches(candidate, offset));
  const value = getScalarText(item) ?? '';
  const meaning = getOwn(definition.values ?? {}, value);
  return item && meaning ? over(item, paragraphs(bold(value), prose(meaning), more)) : undefined;
}
