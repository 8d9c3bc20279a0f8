import type { AegisRecord } from '../aegis/model';
import { getRecordAnchor, getRecordTitle } from '../aegis/record';
import type { AlpObject, Model } from '../alp/model';
import { getObjectTitle, type Snapshot } from '../analysis';
import { baseName, bestMatches } from '../core';
import { locateInObject } from './alp/definition';
import { excerpt, getFileStart } from './destinations';
import type { Destination, Destinations } from './types';

const MAX_RESULTS = 100;

/** A file's path, an object, or a record that has an id. */
type Candidate = string | AlpObject | AegisRecord;

/** Files by path, and objects and records by id or name. A query that starts with `@type` keeps to those of that type. */
export function search({ analysis }: Snapshot, query: string): Destinations {
  const { model, aegisTrees } = analysis;
  const [, type, words = ''] = /^(?:@(\S*)\s*)?(.*)$/s.exec(query.trim()) ?? [];
  const files = type === undefined ? analysis.files.map(({ path }) => path) : [];
  const objects = model.objects.filter((object) => object.type.startsWith(type ?? ''));
  const records = aegisTrees
    .flatMap((tree) => tree.records)
    .filter(({ id, kind }) => id !== undefined && kind.startsWith(type ?? ''));
  const matches = bestMatches<Candidate>(words, [...files, ...objects, ...records], listNames);
  const items = matches.slice(0, MAX_RESULTS).flatMap((found) => toDestinations(model, found));
  return { items, total: matches.length };
}

function listNames(found: Candidate): string[] {
  if (typeof found === 'string') return [baseName(found), found];
  if ('syntax' in found) return [found.id ?? '', getRecordTitle(found)];
  return [found.id ?? found.type, getObjectTitle(found) ?? ''];
}

function toDestinations(model: Model, found: Candidate): Destination[] {
  if (typeof found === 'string')
    return [{ kind: 'file', label: baseName(found), detail: '', location: getFileStart(found) }];
  if ('syntax' in found) {
    const location = { file: found.path, ...found.lines.range(getRecordAnchor(found)) };
    return [
      { kind: 'object', label: excerpt(found.id ?? ''), detail: excerpt(getRecordTitle(found)), location },
    ];
  }
  return locateInObject(model, found, 'id').map((location) => ({
    kind: 'object',
    label: excerpt(`@${found.type} ${found.id ?? ''}`),
    detail: excerpt(getObjectTitle(found) ?? ''),
    location,
  }));
}
