import { expect, test } from 'vitest';
import { analyze } from '../../../lib/analysis/analyze';
import { PROFILES } from '../../../lib/core';
import { createPlaygroundStore } from '../store/store';
import { buildEmptyProjectItem } from './empty-project';

test('an empty project has no problem, has the cursor after its text, and sets the old work aside', () => {
  const store = createPlaygroundStore({ files: { 'a.alp': '' } });
  store.getState().setText('a.alp', '// mine');
  buildEmptyProjectItem(store).onSelect();
  const { files, cursor, setAside } = store.getState();
  expect(Object.keys(files)).toEqual(['.alp/project.alp']);
  for (const profile of PROFILES) expect(analyze({ files, profile }).diagnostics).toEqual([]);
  expect(cursor).toEqual({ line: 8, column: 1 });
  expect(setAside).toMatchObject([{ files: { 'a.alp': '// mine' } }]);
});
