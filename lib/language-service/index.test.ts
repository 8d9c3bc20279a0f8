import { expect, test } from 'vitest';
import { applyEdits } from '../core/text/edits';
import { aegisTask } from '../testing/aegis';
import { places, SITE } from '../testing/language';
import { createSnapshotBuilder, languageService } from './index';

const AGENTS = '.alp/agents.alp';
const WORK = '.alp/features/work.alp';
const DIG = '.context/tasks/planned/dig.md';
const SOW = '.context/tasks/planned/sow.md';
const FILES = {
  '.alp/project.alp': '@project p\n',
  [AGENTS]: '@agent ada\n  name: Ada\n',
  [WORK]: '@task a\n  owner:   -> ada\n  priority: hihg\n@task b\n\towner: -> ada\n',
  [DIG]: aegisTask('dig'),
  [SOW]: aegisTask('sow', { priority: 'hihg', dependencies: '[dig]' }),
};

const at = (line, column) => ({ line, column });
const labels = ({ items }) => items.map(({ label }) => label);

/** Holds files and applies edits as a language server does. Every answer must survive being sent as JSON. */
async function startServer() {
  const buildSnapshot = createSnapshotBuilder();
  let snapshot = await buildSnapshot(FILES);
  return {
    text: (file) => snapshot.files[file],
    ask(operation, ...parameters) {
      const answer = languageService[operation](snapshot, ...parameters);
      expect(JSON.parse(JSON.stringify(answer))).toEqual(answer);
      return answer;
    },
    async edit({ edits }) {
      snapshot = await buildSnapshot(applyEdits(snapshot.files, edits));
    },
  };
}

test('an ALP file is checked, fixed and formatted, each step seeing the one before', async () => {
  const { ask, edit, text } = await startServer();
  const errors = () => ask('doValidation', WORK).filter(({ severity }) => severity === 'error');
  expect(errors().map(({ line }) => line)).toEqual([3, 5]);
  expect(ask('format', WORK)).toMatchObject({ edits: [], errors: [{ line: 5 }] });

  expect(ask('canFixAll')).toBe(true);
  await edit(ask('fixAll'));
  expect(ask('canFixAll')).toBe(false);

  const [choice] = ask('getQuickFixes', WORK, errors()[0]);
  await edit(ask('resolveQuickFix', choice));
  expect(errors()).toEqual([]);

  await edit(ask('format', WORK));
  expect(text(WORK)).toBe('@task a\n  owner: -> ada\n  priority: high\n@task b\n  owner: -> ada\n');
});

test('an ALP id is completed, described, found and renamed', async () => {
  const { ask, edit, text } = await startServer();
  const use = [WORK, at(2, 15)];
  expect(labels(ask('doComplete', ...use))).toEqual(['ada']);
  expect(ask('doHover', ...use, SITE).contents).toContain('Ada');
  expect(places(ask('findDefinition', ...use))).toEqual(['agents.alp 1:8']);
  expect(places(ask('findReferences', ...use))).toEqual([
    'agents.alp 1:8',
    'features/work.alp 2:15',
    'features/work.alp 5:12',
  ]);
  expect(ask('findDocumentHighlights', ...use)).toMatchObject([at(2, 15), at(5, 12)]);
  expect(ask('findDocumentSymbols', AGENTS)).toMatchObject([{ name: '@agent ada', detail: 'Ada' }]);
  expect(ask('getFoldingRanges', AGENTS)).toEqual([{ startLine: 1, endLine: 2 }]);
  expect(ask('prepareRename', ...use).placeholder).toBe('ada');

  await edit(ask('doRename', ...use, 'grace'));
  expect(text(AGENTS)).toBe('@agent grace\n  name: Ada\n');
  expect(labels(ask('findWorkspaceSymbols', '@agent'))).toEqual(['@agent grace']);
  expect(ask('findReferences', ...use).total).toBe(3);
});

test('an Aegis record answers the same operations', async () => {
  const { ask, edit, text } = await startServer();
  const use = [SOW, at(10, 16)];
  expect(labels(ask('doComplete', ...use))).toEqual(['dig']);
  expect(ask('doHover', ...use, SITE).contents).toContain('dig.md');
  expect(places(ask('findDefinition', ...use))).toEqual([`${DIG} 2:5`]);
  expect(places(ask('findReferences', ...use))).toEqual([`${DIG} 2:5`, `${SOW} 10:16`]);
  expect(ask('findDocumentHighlights', ...use)).toMatchObject([at(10, 16)]);

  const findTypo = () => ask('doValidation').find(({ file, line }) => file === SOW && line === 8);
  await edit(ask('resolveQuickFix', ask('getQuickFixes', SOW, findTypo())[0]));
  expect(text(SOW)).toContain('priority: high\n');
  expect(findTypo()).toBeUndefined();

  expect(ask('findDocumentSymbols', DIG)).toMatchObject([{ name: 'dig', detail: 'Work' }]);
  expect(ask('getFoldingRanges', DIG)).toEqual([{ startLine: 1, endLine: 12 }]);
  await edit(ask('doRename', ...use, 'plough'));
  expect(labels(ask('findWorkspaceSymbols', '@task plough'))).toEqual(['plough']);
  expect(text(SOW)).toContain('dependencies: [plough]\n');
});

test('only ALP is formatted', async () => {
  const { ask } = await startServer();
  expect(ask('format', SOW)).toEqual({ edits: [], errors: [] });
});

test('every answer is empty or a refusal in a file of neither language', async () => {
  const { ask } = await startServer();
  const file = 'missing.txt';
  expect(ask('findDocumentSymbols', file)).toEqual([]);
  expect(ask('getFoldingRanges', file)).toEqual([]);
  expect(ask('format', file)).toEqual({ edits: [], errors: [] });
  expect(ask('prepareRename', file, at(2, 5)).refusal).toContain('Nothing in this kind of file');
  expect(ask('doRename', file, at(2, 5), 'reap').refusal).toContain('Nothing in this kind of file');
});
