import { expect, test } from 'vitest';
import { buildDraftNames } from './names';

const draft = (id, createdAt, source = {}) => ({ id, title: 'shop', source: { createdAt, ...source } });

test('drafts of one project get different names, which say how each was made', () => {
  const drafts = [
    draft('second', 2),
    { id: 'of an earlier release', title: 'shop' },
    draft('small', 3, { origin: 'shrunk', parent: 'second' }),
    draft('smaller', 4, { origin: 'shrunk', parent: 'deleted' }),
    draft('named', 5),
    draft('copy', 6, { origin: 'copy', parent: 'named' }),
    draft('named like another', 7),
  ];
  const given = new Map([
    ['named', 'Spring'],
    ['named like another', 'shop 2'],
  ]);
  const names = buildDraftNames(drafts, given);
  expect(drafts.map(({ id }) => names.get(id))).toEqual([
    'shop 3',
    'shop',
    'shop (shrunk)',
    'shop (shrunk) 2',
    'Spring',
    'Spring (copy)',
    'shop 2',
  ]);
});
