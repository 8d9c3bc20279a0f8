import { expect, test } from 'vitest';
import { applyEdits } from '../core/text/edits';
import { problems, project } from '../testing/analysis';
import { asSaved } from '../testing/language';
import { moveEntry } from './operations';

const moved = (files, from, to) => applyEdits(files, moveEntry({ files, folders: [] }, from, to).edits);

test.each([
  ['!import: "plugins/a.alp"', '.alp/plugins/b.alp', '!import: "plugins/b.alp"'],
  ["!import './plugins//a.alp' // 🌱", '.alp/b.alp', "!import 'b.alp' // 🌱"],
  ['!import: plugins/a.alp // note', '.alp/x/b.alp', '!import: x/b.alp // note'],
  ['!import: plugins/a.alp', '.alp/my 🌱.alp', '!import: "my 🌱.alp"'],
  ["!import: 'plugins/a.alp'", ".alp/it's.alp", '!import: "it\'s.alp"'],
  ['!import: "plugins/a.alp"', 'shared/a.alp', '!import: "../shared/a.alp"'],
  ['!import: "plugins/a.alp"', '.alp/@me/a.alp', '!import: "./@me/a.alp"'],
])('%s follows its file to %s', (before, to, after) => {
  const rest = '\n// !import: "plugins/a.alp"\n';
  for (const save of [(text) => text, asSaved]) {
    const result = moved(
      project({ 'b/c.alp': save(before + rest), 'plugins/a.alp': '' }),
      '.alp/plugins/a.alp',
      to,
    );
    expect(result['.alp/b/c.alp']).toBe(save(after + rest));
    expect(problems(result).filter((problem) => problem.includes('import'))).toEqual([]);
  }
});

test('a folder takes the imports into it along, also those of its own files', () => {
  const files = project({
    'a.alp': '!import: "p/b.alp"\n',
    'p/b.alp': '!import: "p/c.alp"\n',
    'p/c.alp': '',
  });
  expect(moved(files, '.alp/p/', '.alp/q/')).toEqual(
    project({ 'a.alp': '!import: "q/b.alp"\n', 'q/b.alp': '!import: "q/c.alp"\n', 'q/c.alp': '' }),
  );
});

test("another project's import of the same path stays, as do those of a project that moves whole", () => {
  const text = '!import: "./b.alp"\n';
  const files = { 'x/.alp/a.alp': text, 'x/.alp/b.alp': '', 'y/.alp/a.alp': text, 'y/.alp/b.alp': '' };
  expect(moved(files, 'x/.alp/b.alp', 'x/.alp/c.alp')['y/.alp/a.alp']).toBe(text);
  expect(moved(files, 'x/', 'deep/z/')['deep/z/.alp/a.alp']).toBe(text);
});
