import { expect, test } from 'vitest';
import { applyEdits } from '../../core/text/edits';
import { analyzeWork, needs, task, workProblems } from '../../testing/work';

test('the five qualifiers pass', () => {
  const all = ['blocks', 'requires', 'extends', 'uses', 'implements'].map((qualifier) => `a | ${qualifier}`);
  expect(workProblems([task('a'), task('b', needs(...all))])).toEqual([]);
});

test('another is an error that makes no edge, and its fix corrects it', () => {
  const blocks = [task('require', needs('require | require'))];
  expect(workProblems(blocks)).toEqual([
    'error invalid-qualifier 6 «require» Expected `blocks`, `requires`, `extends`, `uses` or `implements` after `|`, found `require`. Did you mean `requires`?',
  ]);
  const { files, diagnostics } = analyzeWork(blocks);
  expect(applyEdits(files, diagnostics[0].fixes[0].edits)['work.alp']).toContain('-> require | requires\n');
});
