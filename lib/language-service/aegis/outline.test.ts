import { expect, test } from 'vitest';
import { asSaved, buildTestSnapshot } from '../../testing/language';
import { languageService } from '../index';

const TASK = '.context/tasks/active/dig.md';
const TEXT = `---
id: T-1
references:
  - roadmap.md
notes: |
  Deep.
status: active
---
# Dig

## Steps
- [ ] Mark
  - [ ] Measure
- [ ] Lift

\`\`\`
# Not a heading
\`\`\`

##
# Later
`;

const ask = (operation, file, text) => languageService[operation](buildTestSnapshot({ [file]: text }), file);
const draw = (symbols) =>
  symbols.flatMap(({ name, detail, range, children }) => [
    `${name} ${range.line}-${range.endLine} ${detail}`.trim(),
    ...draw(children).map((line) => `  ${line}`),
  ]);

test.each([TEXT, asSaved(TEXT)])(
  'a record has its fields and headings as symbols, and folds at them',
  (text) => {
    expect(draw(ask('findDocumentSymbols', TASK, text))).toEqual([
      'T-1 1-8 Dig',
      '  id 2-2 T-1',
      '  references 3-4',
      '  notes 5-6 Deep.',
      '  status 7-7 active',
      '# Dig 9-20',
      '  ## Steps 11-18',
      '  ## 20-20',
      '# Later 21-21',
    ]);
    const folds = ask('getFoldingRanges', TASK, text).map(
      ({ startLine, endLine }) => `${startLine}-${endLine}`,
    );
    expect(folds).toEqual(['1-8', '3-4', '5-6', '9-20', '11-18', '12-13']);
  },
);

test('broken front matter leaves the headings, and notes have nothing else', () => {
  expect(draw(ask('findDocumentSymbols', TASK, '---\nid: [\n---\n# Dig\n'))).toEqual([
    'dig 1-3 Dig',
    '# Dig 4-4',
  ]);
  expect(draw(ask('findDocumentSymbols', '.context/roadmap.md', '# Roadmap\n'))).toEqual(['# Roadmap 1-1']);
});

test('Markdown that is in no tree has no symbols and no folds', () => {
  expect(ask('findDocumentSymbols', 'README.md', TEXT)).toEqual([]);
  expect(ask('getFoldingRanges', 'README.md', TEXT)).toEqual([]);
});

test('records are found by id and by title, and `@task` keeps to tasks', () => {
  const snapshot = buildTestSnapshot({
    [TASK]: TEXT,
    '.context/decisions/a.md': '---\nid: D-1\ntitle: Dig less\n---\n',
  });
  const search = (query) =>
    languageService.findWorkspaceSymbols(snapshot, query).items.map(({ label }) => label);
  expect(search('t-1')).toEqual(['T-1']);
  expect(search('@ dig')).toEqual(['T-1', 'D-1']);
  expect(search('@task dig')).toEqual(['T-1']);
});
