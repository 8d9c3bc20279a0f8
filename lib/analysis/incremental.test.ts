import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import * as cycles from '../core/graph/cycles';
import { project, task } from '../testing/analysis';
import { fixtureTrees } from '../testing/corpus';
import { checkVersions, listVersions, textEdit } from '../testing/edit-sequences';
import { createAnalyzer } from './analyze';

const PATH = '.alp/features/a.alp';

describe('a cached analysis equals a cold one', () => {
  const blocks = fixtureTrees()
    .flatMap(([, files]) => Object.entries(files))
    .flatMap(([path, text]) =>
      path.endsWith('.alp') && typeof text === 'string' ? text.split(/(?<=\n)(?=@)/) : [],
    )
    .filter((block) => block.length < 600 && block.endsWith('\n'));

  it('after any typing among the blocks of the fixtures, and after undoing it', () => {
    const property = fc.property(
      fc.array(fc.constantFrom(...blocks), { minLength: 3, maxLength: 7 }),
      fc.constantFrom('\n', '\n', '\r\n'),
      fc.array(textEdit, { minLength: 4, maxLength: 4 }),
      fc.constantFrom('default', 'strict', 'portable'),
      (parts, lineEnd, edits, profile) => {
        const text = parts.join('').replace(/\r?\n/g, lineEnd);
        checkVersions(project({ 'features/a.alp': text }), PATH, listVersions(text, edits), profile);
      },
    );
    fc.assert(property, { seed: 22, numRuns: 120 });
  });

  const [one, two, three] = ['one', 'two', 'three'].map((id) =>
    task(id, '  colour: red', '  depends_on:', '    - -> one'),
  );
  const text = one + two + three;
  const replacing = (from, to) => one + two.replace(from, to) + three;

  it.each([
    ['opens a string', replacing('Work', '"Work'), 'unclosed-string'],
    ['opens an inline object', replacing('red', '{ red: 1,'), 'unclosed-object'],
    ['opens a multi-line text', replacing('Work\n  status', '|\n    status'), 'missing-fields'],
    [
      'puts a block into a multi-line text',
      `${one}  notes: |\n${two.replace(/^(?=.)/gm, '    ')}${three}`,
      'unknown-field',
    ],
    ['joins two blocks', replacing('@task two\n', ''), 'duplicate-key'],
    ['joins a marker to the line before', one.trimEnd() + two + three, 'duplicate-key'],
    ['nests a block', replacing(/^(?=.)/gm, '  '), 'invalid-nesting'],
    ['splits a block', replacing('  status', '@task four\n  status'), 'missing-fields'],
    ['types a dash at the margin', `${one}${task('four')}-\n${two}${three}`, 'mixed-children'],
    ['makes the next block conditional', `${one}!if: false\n${two}${three}`, 'unknown-field'],
    ['adds a lone carriage return', replacing('Work', 'Wo\rrk'), 'stray-carriage-return'],
    ['makes the file binary', replacing('Work', '\0\uFFFD'), 'invalid-utf8'],
    ['repeats a block', one + two + two + three, 'duplicate-id'],
    ['closes a cycle', text.replace('-> one', '-> three'), 'dependency-cycle'],
  ])('after an edit that %s', (_, edited, code) => {
    const versions = [edited, `// Shifted\n${edited}`, text];
    const [, { diagnostics }] = checkVersions(project({ 'features/a.alp': text }), PATH, versions, 'default');
    expect(diagnostics.map((found) => found.code)).toContain(code);
  });

  it.each([
    ['the declared version', `!alp-version: 80.0.0\n${one}${two}  status: [!]\n`, '80', '8'],
    [
      'the type of the block before a stray `@accept`',
      `${one}${two}@accept\n  - [ ] Done\n`,
      '@task two',
      '@agent two',
    ],
    ['whether a tab is ambiguous', `${one}  notes: |\n    a\n\t// b\n${two}  # c\n`, '\t// b', ''],
  ])('where another block depends on %s', (_, before, from, to) => {
    const versions = [before.replace(from, to), before];
    const analyses = checkVersions(project({ 'features/a.alp': before }), PATH, versions, 'default');
    const [was, is] = analyses.map(({ diagnostics }) => {
      const { code, fixes } = diagnostics.at(-1);
      return [code, fixes?.map(({ safe }) => safe)];
    });
    expect(is).not.toEqual(was);
  });
});

describe('an edit in a long file', () => {
  const tasks = Array.from({ length: 200 }, (_, index) =>
    task(`t${index}`, '  colour: red', ...(index > 0 ? ['  depends_on:', `    - -> t${index - 1}`] : [])),
  );
  const text = tasks.join('');

  /** Analyses the text, and then two edits of it. Gives the last two results. */
  function edit(change) {
    const analyzer = createAnalyzer();
    const analyze = (version) => analyzer.analyze({ files: project({ 'features/a.alp': version }) });
    analyze(text);
    const first = `// A note\n${text}`;
    return [analyze(first), analyze(change(first))];
  }

  it('parses and builds only the block that it touches, and the next if that has problems', () => {
    const [before, after] = edit((source) => source.replace('t50\n  name: Work', 't50\n  name: More work'));
    const rebuilt = after.objects.filter((data) => !before.objects.includes(data));
    expect(rebuilt.map(({ id }) => id)).toEqual(['t50', 't51']);
    expect(after.cache.budget.spent - before.cache.budget.spent).toBeLessThan(100);
  });

  it('leaves the blocks after it unread', () => {
    const [{ model }] = edit((source) => source);
    const prototype = Object.getPrototypeOf(model.objects.at(-1).node);
    const copy = vi.spyOn(prototype, 'toJSON');
    const [, after] = edit((source) => source.replace('-> t50\n', '-> t50x\n').replace('-> t3\n', '-> t5\n'));
    expect(after.diagnostics.map(({ code }) => code)).toEqual(
      expect.arrayContaining(['dangling-reference', 'dependency-cycle']),
    );
    expect(new Set(copy.mock.contexts).size).toBeLessThan(10);
    expect(after.model.objects.at(-1).references[0].node.text).toBe('-> t198');
    expect(copy.mock.contexts.at(-1)).toBe(after.model.objects.at(-1).node);
    copy.mockRestore();
  });

  it.each([
    ['a name', 't50\n  name: Work', 't50\n  name: More work'],
    ['an id that nothing refers to', '@task t199', '@task last'],
  ])('keeps the targets and the order when it changes %s', (_, from, to) => {
    const [before, after] = edit((source) => source.replace(from, to));
    expect(after.model.targets).toBe(before.model.targets);
    expect(after.model.order).toBe(before.model.order);
  });

  it.each([
    ['adds a task that nothing needs', (source) => source + task('new', '  depends_on:', '    - -> t7'), 0],
    ['removes a dependency', (source) => source.replace('    - -> t50\n', ''), 0],
    ['changes a dependency', (source) => source.replace('-> t50\n', '-> t7\n'), 1],
  ])('looks for cycles only if it can close one: one that %s', (_, change, searches) => {
    const search = vi.spyOn(cycles, 'findComponentCycles');
    edit(change);
    // The first, cold analysis searches once.
    expect(search).toHaveBeenCalledTimes(1 + searches);
    search.mockRestore();
  });
});
