import { expect, test, vi } from 'vitest';
import { decodeLink } from '../../../lib/share';
import { listExamples, readExample } from '../../_build/examples';
import { createPlaygroundStore } from '../store/store';
import { snapshotTree } from '../store/trees';
import { buildLink, MAX_SAFE_LINK_LENGTH } from './links';

const SITE = 'https://autonomous-lifecycle-protocol-alp.github.io/alp-playground/';

test.each([
  ['as it opens', '', ''],
  ['with the priority that it invites', 'priority: critical', 'priority: urgent'],
  ['with a misspelt id', '-> tool-table', '-> tool-tabel'],
  ['with a new task', '---', '@task\n  id: return\n  name: "Return a tool"\n\n---'],
])('the first example, %s, is shared without a warning', (_, before, after) => {
  vi.stubEnv('NEXT_PUBLIC_VERSION', '10.20.30');
  const { files, active = '' } = readExample(listExamples()[0]);
  const store = createPlaygroundStore({ files, active });
  const { setText, setPane, reveal } = store.getState();
  expect(files[active]).toContain(before);
  setText(active, files[active].replace(before, after));
  setPane('objects');
  reveal({ file: active, line: 23, column: 10, endLine: 24, endColumn: 19 });
  expect(buildLink(snapshotTree(store.getState()), SITE).url?.length).toBeLessThan(MAX_SAFE_LINK_LENGTH);
});

test('a link leaves out settings that are the default, and keeps the others', () => {
  const view = { files: { 'a.alp': '//' }, active: 'a.alp', pane: 'ast' };
  const start = { line: 1, column: 1, endLine: 1, endColumn: 1 };
  const reopen = (settings) => decodeLink(buildLink({ ...view, ...settings }, SITE).url ?? '');
  expect(reopen({ profile: 'default', env: {}, selection: start })).toEqual(view);
  const chosen = { profile: 'strict', env: { CI: '' }, selection: { ...start, endColumn: 2 } };
  expect(reopen(chosen)).toEqual({ ...view, ...chosen });
});
