import { expect, test } from 'vitest';
import { applyTextEdits } from '../../core';
import { buildAegisTree } from '../../testing/aegis';
import { wholeTexts } from './whole-texts';

test.each([
  ['title: Fix oven #42 today  \r', 'title: "Fix oven #42 today"  \r'],
  ['title: #42 smokes', 'title: "#42 smokes"'],
  ['objectives:\n  - Close #7\n  - Rest', 'objectives:\n  - "Close #7"\n  - Rest'],
  ['title: Fix oven # soon'],
  ['title: Learn C#'],
  ['title: "Fix oven" #soon'],
  ['title: | #soon\n  Fix #42'],
  ['objectives: [Rest] #soon'],
  ['status: active #soon'],
])('the front matter %j keeps its whole text', (typed, fixed = typed) => {
  const text = `---\n${typed}\n---\n`;
  const [record] = buildAegisTree({ '.context/tasks/a.md': text }).records;
  const edits = wholeTexts(record).flatMap(({ fixes }) => fixes[0].edits);
  expect(applyTextEdits(text, edits)).toBe(`---\n${fixed}\n---\n`);
});
