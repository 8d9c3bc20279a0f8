import { type LibraryFunction, signatureOf } from '../../alp/alpel/library';
import type { AlpObject } from '../../alp/model';
import { DIRECTIVE_PLACES, type DirectiveType } from '../../alp/schema/directives';
import { describeType } from '../../alp/schema/property-types';
import { STATUS_MARKERS } from '../../alp/schema/statuses';
import type { Field, ObjectType } from '../../alp/schema/types';
import { titleOf } from '../../analysis';
import { excerpt } from '../destinations';
import { code, paragraphs, plain, prose } from '../markdown';

// The Markdown that hovers and suggestions share.

const MAX_NAMES = 12;

/** Lists the fields that a block must set, apart from its id. Of alternative fields, the first is listed. */
export function neededFields({ fields, needsOneOf }: ObjectType): [string, Field][] {
  return [...fields].filter(([name, field]) => field.required || name === needsOneOf?.[0]);
}

export function aboutType(type: ObjectType): string {
  const needed = [...(type.idRule === 'optional' ? [] : ['id']), ...neededFields(type).map(([name]) => name)];
  const nested = type.nests.map((name) => `@${name}`);
  return paragraphs(
    `**${plain(`@${type.name}`)}**${type.origin === 'custom' ? ' · custom type' : ''}`,
    prose(type.doc),
    [listed('Needs', needed), listed('May hold', nested), listed('Belongs in', type.homes)]
      .filter(Boolean)
      .join('  \n'),
  );
}

export function aboutField(name: string, { type, required, doc }: Field): string {
  return paragraphs(
    `**${plain(name)}** · ${code(describeType(type))}${required ? ' · required' : ''}`,
    prose(doc),
  );
}

export function aboutDirective(name: string, { type, place, doc }: DirectiveType): string {
  return paragraphs(
    `**${plain(`!${name}`)}** · ${code(describeType(type))} · ${DIRECTIVE_PLACES[place]}`,
    prose(doc),
  );
}

export function aboutFunction(entry: LibraryFunction): string {
  return paragraphs(code(signatureOf(entry)), prose(entry.doc));
}

export function aboutObject(object: AlpObject): string {
  const { type, id, file, data } = object;
  const title = titleOf(object);
  const status = statusOf(object);
  return paragraphs(
    `**${plain(excerpt(`@${type} ${id ?? ''}`))}**${title ? ` · ${plain(excerpt(title))}` : ''}`,
    status,
    typeof data.description === 'string' && prose(data.description),
    `In ${code(file)}`,
  );
}

function statusOf({ data }: AlpObject): string | undefined {
  const { status = data.lifecycle_stage ?? data.state } = data;
  if (typeof status !== 'string') return undefined;
  const marker = STATUS_MARKERS.get(status.slice(0, 3));
  const reason = status.slice(3).trim();
  return marker
    ? `${code(status.slice(0, 3))} ${marker.name}${reason && `: ${plain(excerpt(reason))}`}`
    : code(status);
}

function listed(lead: string, names: readonly string[]): string | undefined {
  if (names.length === 0) return undefined;
  return `${lead} ${names.slice(0, MAX_NAMES).map(code).join(', ')}${names.length > MAX_NAMES ? ', …' : ''}`;
}
