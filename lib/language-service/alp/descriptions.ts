import { formatSignature, type LibraryFunction } from '../../alp/alpel/library';
import type { AlpObject } from '../../alp/model';
import { DIRECTIVE_PLACES, type DirectiveType } from '../../alp/schema/directives';
import { getDoc } from '../../alp/schema/docs/lookup';
import { listRequiredFields } from '../../alp/schema/object-type';
import { describeType } from '../../alp/schema/property-types';
import { STATUS_MARKERS } from '../../alp/schema/statuses';
import type { Field, ObjectType } from '../../alp/schema/types';
import { getObjectTitle } from '../../analysis';
import { excerpt } from '../destinations';
import { bold, code, escapeMarkdownText, paragraphs, prose } from '../markdown';

// The Markdown that hovers and suggestions share.

const MAX_NAMES = 12;

export function documentType(type: ObjectType): string {
  const required = listRequiredFields(type).map(([name]) => name);
  const needed = type.idRule === 'optional' ? required : ['id', ...required];
  const nested = type.nests.map((name) => `@${name}`);
  return paragraphs(
    `${bold(`@${type.name}`)}${type.origin === 'custom' ? ' · custom type' : ''}`,
    prose(getDoc(type)),
    [formatNames('Needs', needed), formatNames('May hold', nested), formatNames('Belongs in', type.homes)]
      .filter(Boolean)
      .join('  \n'),
  );
}

export function documentField(name: string, field: Field): string {
  const { type, required } = field;
  const heading = `${bold(name)} · ${code(describeType(type))}${required ? ' · required' : ''}`;
  return paragraphs(heading, prose(getDoc(field)));
}

export function documentDirective(name: string, { type, place, doc }: DirectiveType): string {
  const heading = `${bold(`!${name}`)} · ${code(describeType(type))} · ${DIRECTIVE_PLACES[place]}`;
  return paragraphs(heading, prose(doc));
}

export function documentFunction(entry: LibraryFunction): string {
  return paragraphs(code(formatSignature(entry)), prose(entry.doc));
}

export function documentObject(object: AlpObject): string {
  const { type, id, file, data } = object;
  const title = getObjectTitle(object);
  const heading = `${bold(excerpt(`@${type} ${id ?? ''}`))}${title ? ` · ${escapeMarkdownText(excerpt(title))}` : ''}`;
  const description = typeof data.description === 'string' && prose(data.description);
  return paragraphs(heading, documentStatus(object), description, `In ${code(file)}`);
}

function documentStatus({ data }: AlpObject): string | undefined {
  const { status = data.lifecycle_stage ?? data.state } = data;
  if (typeof status !== 'string') return undefined;
  const marker = STATUS_MARKERS.get(status.slice(0, 3));
  const reason = status.slice(3).trim();
  return marker
    ? `${code(status.slice(0, 3))} ${marker.name}${reason && `: ${escapeMarkdownText(excerpt(reason))}`}`
    : code(status);
}

function formatNames(lead: string, names: readonly string[]): string | undefined {
  if (names.length === 0) return undefined;
  return `${lead} ${names.slice(0, MAX_NAMES).map(code).join(', ')}${names.length > MAX_NAMES ? ', …' : ''}`;
}
