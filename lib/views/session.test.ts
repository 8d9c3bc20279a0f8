import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { createAnalyzer } from '../analysis/analyze';
import { diffFiles } from '../core/text/diff';
import { Session } from './session';

test('changes and questions between two edits share one analysis', async () => {
  const analyzer = createAnalyzer();
  const analyze = vi.spyOn(analyzer, 'analyze');
  const session = new Session(analyzer);
  session.update([{ kind: 'create', file: 'a.alp', text: '@task\n  id: a\n' }], {});
  session.update([{ kind: 'replace', file: 'a.alp', start: 6, end: 8, text: '\t' }], { profile: 'strict' });

  expect(await session.ask('diagnostics', 'a.alp')).toContainEqual(
    expect.objectContaining({ category: 'IndentationError', line: 2, column: 1 }),
  );
  expect(await session.ask('diagnostics', 'b.alp')).toEqual([]);
  expect(analyze.mock.calls).toEqual([[{ files: { 'a.alp': '@task\n\tid: a\n' }, profile: 'strict' }]]);
});

test("an example's filter hides problems from the lists, and not from a rename or the verdict", async () => {
  const session = new Session(createAnalyzer());
  const text = '@task\n  id: a\n  priority: hihg\n  owner: -> nobody\n';
  session.update([{ kind: 'create', file: 'a.alp', text }], {}, { allow: [], show: [] });
  expect(await session.ask('counts')).toEqual({ error: 1, warning: 0, info: 0 });
  expect(await session.ask('diagnostics', 'a.alp')).toMatchObject([{ code: 'invalid-enum' }]);

  session.update(
    diffFiles({ 'a.alp': text }, { 'a.alp': text.replace('hihg', 'high') }),
    {},
    { allow: [], show: [] },
  );
  expect(await session.ask('diagnostics')).toEqual([]);
  expect((await session.ask('portability')).text).not.toContain('Valid');
  expect(await session.ask('doRename', 'a.alp', { line: 2, column: 7 }, 'b')).toHaveProperty('edits');
});

test('after any series of changes, the answers are those of the whole tree', async () => {
  const text = fc.string({ unit: fc.constantFrom('@task', '\n', '\r\n', '  ', '\t', 'id: a', '"') });
  const tree = fc.dictionary(fc.constantFrom('a.alp', '.alp/project.alp', '__proto__'), text);
  const property = fc.asyncProperty(fc.array(tree), async (trees) => {
    const session = new Session(createAnalyzer());
    for (const [index, files] of trees.entries()) {
      session.update(diffFiles(trees[index - 1] ?? {}, files), {});
      const whole = createAnalyzer().analyze({ files });
      expect(await session.ask('diagnostics')).toEqual(whole.diagnostics);
      for (const info of whole.files) expect((await session.ask('fileFacts', info.path)).info).toEqual(info);
    }
  });
  await fc.assert(property, { seed: 2, numRuns: 50 });
});

test('a view whose code is fetched first answers for the tree as it was when asked', async () => {
  const session = new Session(createAnalyzer());
  const show = (before, after) => session.update(diffFiles(before, after), {});
  const [first, second] = [{ 'a.alp': '@task first\n' }, { 'a.alp': '@task second\n' }];
  const names = async (outline) => JSON.stringify(await outline).match(/first|second/)[0];
  show({}, first);
  const asked = session.ask('findDocumentSymbols', 'a.alp');
  show(first, second);
  session.ask('counts');
  expect(await names(asked)).toBe('first');
  expect(await names(session.ask('findDocumentSymbols', 'a.alp'))).toBe('second');
});
