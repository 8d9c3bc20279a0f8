import type { AlpObject } from '../../alp/model';
import { getObjectTitle, type Snapshot } from '../../analysis';
import { baseName, bestMatches } from '../../core';
import { excerpt, getFileStart } from '../destinations';
import type { Destination, Destinations } from '../types';
import { locateInObject } from './definition';

const MAX_RESULTS = 100;

/** Files by path, and objects by id or name. A query that starts with `@type` keeps to objects of that type. */
export function search({ analysis }: Snapshot, query: string): Destinations {
  const { model } = analysis;
  const [, type, words = ''] = /^(?:@(\S*)\s*)?(.*)$/s.exec(query.trim()) ?? [];
  const files = type === undefined ? analysis.files.map(({ path }) => path) : [];
  const objects = model.objects.filter((object) => object.type.startsWith(type ?? ''));
  const matches = bestMatches<string | AlpObject>(words, [...files, ...objects], (found) =>
    typeof found === 'string'
      ? [baseName(found), found]
      : [found.id ?? found.type, getObjectTitle(found) ?? ''],
  );
  const items = matches.slice(0, MAX_RESULTS).flatMap((found): Destination[] =>
    typeof found === 'string'
      ? [{ kind: 'file', label: baseName(found), detail: '', location: getFileStart(found) }]
      : locateInObject(model, found, 'id').map((location) => ({
          kind: 'object',
          label: excerpt(`@${found.type} ${found.id ?? ''}`),
          detail: excerpt(getObjectTitle(found) ?? ''),
          location,
        })),
  );
  return { items, total: matches.length };
}
