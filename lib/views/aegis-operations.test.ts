import { expect, test } from 'vitest';
import { createAnalyzer } from '../analysis/analyze';
import { aegisTask, context, NOW } from '../testing/aegis';
import { PROJECT } from '../testing/analysis';
import { aegisConvert } from './aegis-operations';

function convertBeside(others) {
  const files = { ...context({ 'tasks/planned/a.md': aegisTask('A') }), ...others };
  return aegisConvert({ analysis: createAnalyzer().analyze({ files }), files, settings: {} }, '.context/', {
    now: NOW,
  });
}

test('conversion never overwrites an existing `.alp/`', () => {
  expect(convertBeside({ '.alp/project.alp': PROJECT }).refused).toMatch(/^\.alp\/ exists already/);
});

test.each([
  ['.context/', true],
  ['a.md', true],
  ['roadmap.md', false],
])('when Git ignores `%s`, the converted files are hidden from it: %s', (pattern, isHidden) => {
  const { edits } = convertBeside({ '.gitignore': `${pattern}\n` });
  expect(edits.some(({ file }) => file === '.alp/.gitignore')).toBe(isHidden);
});
