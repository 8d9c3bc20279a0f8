import type { AegisRecord, AegisTree } from '../../aegis/model';
import { itemsOf, textOf } from '../../aegis/record';
import { definitionOf } from '../../aegis/schema';
import { getOwn } from '../../core/json';
import { AEGIS_RECORDS_ROUTE } from '../../core/reference-routes';
import { type Position, type Span, touches } from '../../core/text/span';
import { code, paragraphs, plain, prose, readMore } from '../markdown';
import type { Hover } from '../types';
import { aboutField, aboutFile } from './descriptions';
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
      return file ? aboutFile(file) : code(path);
    });
    return found.length > 0 ? over(link.reference, paragraphs(...found)) : undefined;
  }

  const field = record.syntax.frontMatter?.fields?.find((candidate) => touches(candidate, offset));
  const definition = field && definitionOf(record.kind, field.key);
  if (!field || !definition) return undefined;
  const more = readMore(site, AEGIS_RECORDS_ROUTE);
  if (touches(field.keySpan, offset))
    return over(field.keySpan, paragraphs(aboutField(definition, field.key), more));
  const item = itemsOf(field.value).find((candidate) => touches(candidate, offset));
  const value = textOf(item) ?? '';
  const meaning = getOwn(definition.values ?? {}, value);
  return item && meaning ? over(item, paragraphs(`**${plain(value)}**`, prose(meaning), more)) : undefined;
}
