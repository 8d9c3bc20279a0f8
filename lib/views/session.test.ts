import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { createAnalyzer } from '../alp/analyzer';
import { diffFiles } from '../core/text/diff';
import { Session } from './session';

test('changes and questions between two edits share one analysis', () => {
  const analyzer = createAnalyzer();
  const analyze = vi.fn((input) => analyzer.analyze(input));
  const session = new Session({ analyze });
  session.update([{ kind: 'create', file: 'a.alp', text: '@task\n  id: a\n' }], {});
  session.update([{ kind: 'replace', file: 'a.alp', start: 6, end: 8, text: '\t' }], { profile: 'strict' });

  expect(session.view('diagnosticsOf', ['a.alp'])).toContainEqual(
    expect.objectContaining({ category: 'IndentationError', line: 2, column: 1 }),
  );
  expect(session.view('diagnosticsOf', ['b.alp'])).toEqual([]);
  expect(analyze.mock.calls).toEqual([[{ files: { 'a.alp': '@task\n\tid: a\n' }, profile: 'strict' }]]);
});

test('after any series of changes, the answers are those of the whole tree', () => {
  const text = fc.string({ unit: fc.constantFrom('@task', '\n', '\r\n', '  ', '\t', 'id: a', '"') });
  const tree = fc.dictionary(fc.constantFrom('a.alp', '.alp/project.alp', '__proto__'), text);
  const property = fc.property(fc.array(tree), (trees) => {
    const session = new Session(createAnalyzer());
    for (const [index, files] of trees.entries()) {
      session.update(diffFiles(trees[index - 1] ?? {}, files), {});
      const whole = createAnalyzer().analyze({ files });
      expect(session.view('diagnostics', [])).toEqual(whole.diagnostics);
      expect(session.view('files', [])).toEqual(whole.files);
    }
  });
  fc.assert(property, { seed: 2, numRuns: 50 });
});

test('a view whose code is fetched first answers for the tree as it was when asked', async () => {
  const session = new Session(createAnalyzer());
  const show = (before, after) => session.update(diffFiles(before, after), {});
  const [first, second] = [{ 'a.alp': '@task first\n' }, { 'a.alp': '@task second\n' }];
  const names = async (outline) => JSON.stringify(await outline).match(/first|second/)[0];
  show({}, first);
  const asked = session.view('findDocumentSymbols', ['a.alp']);
  show(first, second);
  session.view('counts', []);
  expect(await names(asked)).toBe('first');
  expect(await names(session.view('findDocumentSymbols', ['a.alp']))).toBe('second');
});
