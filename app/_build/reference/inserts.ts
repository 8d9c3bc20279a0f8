import { type FieldDefinition, MEMORY_DOCS, RECORDS } from '../../../lib/aegis';
import {
  BUILT_IN_NAMES,
  DIRECTIVE_PLACES,
  DIRECTIVES,
  FUNCTIONS,
  formatSignature,
  STANDARD_FILES,
  STATUS_MARKERS,
} from '../../../lib/alp';
import { inMebibytes, LIMITS, quoteAll } from '../../../lib/core';
import { OFFICIAL_DIRECTIVES, OFFICIAL_VERSION } from '../../../lib/portable';
import type { Part, Term } from '../../_reference/page';
import { readFixtureFolder } from '../fixtures';
import { listDirectiveSupport } from './directive-support';
import { buildErrorIndex } from './error-pages';
import type { Inserts } from './parts';
import { SUPPORT_INSERTS } from './support-tables';
import { buildTypeIndex, describeValues, summarizeType } from './type-pages';
import { code, listMeanings, markSubject, passage, table } from './writing';

const terms = (terms: Term[]): Part[] => [{ kind: 'terms', terms }];
const tablePart = (header: string[], rows: string[][]): Part[] => [passage(table(header, rows))];

/** The page parts, generated from the engine's tables, that replace `{{name}}` in a guide. */
export const INSERTS: Inserts = {
  ...SUPPORT_INSERTS,
  types: buildTypeIndex,
  errors: buildErrorIndex,
  directives: () =>
    terms(
      [...DIRECTIVES].map(([name, { type, place, doc }]) => ({
        id: name,
        name: `!${name}`,
        facts: `${summarizeType(type)} · ${DIRECTIVE_PLACES[place]}`,
        doc: `${doc}\n\n${describeValues(type)}`,
        support: listDirectiveSupport(name)
          .flatMap(({ label, gap }) => (gap ? markSubject(`it ${label}`, gap) : []))
          .join('\n\n'),
      })),
    ),
  functions: () =>
    terms([...FUNCTIONS].map(([id, entry]) => ({ id, name: formatSignature(entry), doc: entry.doc }))),
  names: () => terms([...BUILT_IN_NAMES].map(([name, doc]) => ({ id: name, name, doc }))),
  statuses: () =>
    tablePart(
      ['Marker', 'Name', 'Meaning'],
      [...STATUS_MARKERS].map(([marker, { name, doc }]) => [code(marker), name, doc]),
    ),
  files: () => {
    const rows = STANDARD_FILES.map(({ step, path, role, mutability }) => [
      String(step),
      code(path),
      role,
      mutability.join(', '),
    ]);
    return tablePart(['Step', 'Under `.alp/`', 'Holds', 'Changes'], rows);
  },
  'aegis-records': aegisRecords,
  'aegis-memory': () => [passage(listMeanings(Object.entries(MEMORY_DOCS)))],
  'aegis-example': () => {
    const files = readFixtureFolder('examples', 'aegis');
    const active = Object.keys(files).find((path) => path.includes('tasks/active/'));
    return [{ kind: 'example', files, active, problems: [] }];
  },
  'aegis-templates': () => {
    const starters = Object.entries(readFixtureFolder('aegis')).filter(([path]) =>
      path.endsWith('TEMPLATE.md'),
    );
    return starters.map(([path, text]) => passage(code(`.context/${path}`), `~~~markdown\n${text}~~~`));
  },
};

/** Replaces `{{limit.nesting}}` with that limit as a number, and `{{size.fileSize}}` with it as a size. */
export function insertLimits(source: string): string {
  return source.replace(/\{\{(limit|size)\.(\w+)\}\}/g, (written, unit, name) => {
    const value = new Map(Object.entries(LIMITS)).get(name);
    if (value === undefined) throw new Error(`Nothing is named \`${written}\`.`);
    return unit === 'size' ? inMebibytes(value) : value.toLocaleString('en-US');
  });
}

/** Replaces `{{official.version}}` and `{{official.directives}}` with what the portable rules hold. */
export function insertOfficialFacts(source: string): string {
  const directives = [...OFFICIAL_DIRECTIVES].map((name) => `!${name}`);
  return source
    .replaceAll('{{official.version}}', OFFICIAL_VERSION)
    .replaceAll('{{official.directives}}', quoteAll(directives, 'and'));
}

function aegisRecords(): Part[] {
  const records = Object.entries(RECORDS);
  const all = records.flatMap(([, { fields }]) => fields);
  // One kind may have its own form of a shared field, as a task has of `dependencies`.
  const isCommon = ({ name, need, doc }: FieldDefinition) =>
    all.filter((other) => other.name === name && other.need === need && other.doc === doc).length > 1;
  const common = new Map(all.filter(isCommon).map((field) => [field.name, field]));
  const commonTerms = [...common.values()].map((field) =>
    aegisTerm('', { ...field, aliases: field.name === 'id' ? [] : field.aliases }),
  );
  return [
    passage('## Fields of every record'),
    ...terms(commonTerms),
    ...records.flatMap(([kind, { noun, doc, home, primaryMemory, fields }]) => {
      const aliases = fields.find(({ name }) => name === 'id')?.aliases ?? [];
      return [
        passage(
          `## A ${noun}`,
          `${doc} Its home is ${code(`.context/${home}`)}, and its primary memory type is ${code(primaryMemory)}.`,
          aliases.length > 0 && `Here ${quoteAll(aliases, 'or')} stands for \`id\`.`,
        ),
        ...terms(fields.filter((field) => !isCommon(field)).map((field) => aegisTerm(`${kind}.`, field))),
      ];
    }),
  ];
}

function aegisTerm(
  prefix: string,
  { name, type, need, doc, aliases = [], values = {} }: FieldDefinition,
): Term {
  const others = aliases.length > 0 ? ` Also written ${quoteAll(aliases, 'or')}.` : '';
  return {
    id: prefix + name,
    name,
    facts: need === 'optional' ? type : `${type} · **${need}**`,
    doc: `${doc}${others}\n\n${listMeanings(Object.entries(values))}`,
  };
}
