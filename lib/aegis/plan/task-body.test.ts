import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findings } from '../../testing/aegis';
import { lines } from '../../testing/analysis';
import { runPlan } from '../../testing/plans';

const first = (...plan) => runPlan(lines(...plan)).preview[0];

test('a task holds its phase’s prose, code, tables and headings, in their order', () => {
  const { body } = first(
    '## Phase 1: Oven (May)',
    'Gas is cheaper.',
    '',
    '| Make | Price |',
    '|---|---|',
    '1. Measure',
    '   ```make',
    '   all:',
    '   \t- echo',
    '',
    '',
    '   # done',
    '   ```',
    '   * The door too',
    '##### Risks',
    '1. Late delivery',
    '',
    '---',
  );
  expect(body).toBe(
    lines(
      '## Description\n\nOven (May)\n\nGas is cheaper.\n\n| Make | Price |\n|---|---|\n\n## Implementation\n',
      '- [ ] Measure\n  ```make\n  all:\n  \t- echo\n\n\n  # done\n  ```\n  - [ ] The door too\n',
      '### Risks\n\n1. Late delivery',
    ),
  );
});

test.each([
  ['a heading', '### Key risks & mitigations\n- no\n#### Weather\n- no\n### Risk engine\n- yes'],
  ['a heading of two words', '### Risks and notes\n- no\n### Metrics and alerts\n- yes'],
  ['a bold line', '**Notes:**\n- no\n\n**Tasks**\n- yes'],
  ['a sentence', 'We see these risks:\n- no\n\nThen install the dependencies:\n- yes'],
  ['an item', '- Dependencies\n  - no\n- Tasks:\n  - yes'],
  ['a fact', '- **Duration**: no\n- Owner: no\n- yes'],
  ['a goal in prose', '**Goal:**\nBread.\n\n- yes'],
  ['a checkbox', '- [ ] yes\n  - no'],
])('what stands under %s is a step only if it is work', (_, text) => {
  expect(first('## Phase 1: Oven', text).checklist).toEqual(['yes']);
});

test('a step that the plan marks as done is ticked', () => {
  expect(first('## Phase 1: Oven ✅', '- ✅ Buy', '- [x] Fit', '- Light')).toMatchObject({
    body: expect.stringContaining('- [x] ✅ Buy\n- [x] Fit\n- [ ] Light\n'),
    warnings: [expect.stringContaining('marks it as done')],
  });
});

test('a row gives a line for each cell, and steps for its tasks', () => {
  const { body } = first(
    '| Phase | Tasks | Owner |',
    '|-|-|-|',
    '| 1: Oven | Buy<br>Fit | A \\| B |',
    '| 2: Till | Rent | C |',
  );
  expect(body).toBe(
    '## Description\n\nOven\n\n- Owner: A | B\n\n## Implementation\n\nTasks:\n\n- [ ] Buy\n- [ ] Fit\n',
  );
});

// Each `@` becomes a word of its own. It is `step@` where it must be a checkbox.
const PIECES = [
  'Some @ prose.',
  '**Tasks:**\n\n- step@\n  - step@\n    more @',
  '**Steps**\n1. step@\n   ```\n   - @\n   ```\n2. step@',
  '```\n## Phase 9: @\n\n- @\n```',
  '| @ | @ |\n|---|---|\n| @ | @ |',
  '**Risks**\n- @\n  - @',
  'Notes:\n1. @',
  '> @',
  '<!--\n- @\n-->',
];
const STYLES = [
  (title, text) => `### ${title} (@)\n${text}`,
  (title, text) => `### 🌱 **${title}** @\n\n${text}\n\n#### Dependencies\n- @`,
  (title, text) => `**${title}** – @\n\n${text}`,
  (title, text) => `- ${title}\n${text.replace(/^(?=.)/gm, '  ')}`,
  (title, text) => `1. **${title}**: @\n\n${text.replace(/^(?=.)/gm, '\t')}`,
];
const OUTSIDE = [
  '## Overview\n@',
  '## Risks\n- Phase 1: @\n- @',
  '## Dates\n- Week 1: @\n- Week 2: @',
  '## Tools\n1. @',
];

test('every piece of a plan is in its own phase’s task, or is named in the preview as outside the phases', () => {
  const some = (from) => fc.array(fc.constantFrom(...from), { maxLength: 4 });
  const plans = fc.record({
    style: fc.constantFrom(...STYLES),
    word: fc.constantFrom('Phase', 'Milestone', 'Sprint', 'Stage'),
    phases: fc.array(some(PIECES), { minLength: 2, maxLength: 4 }),
    above: some(OUTSIDE),
    below: some(OUTSIDE),
    lineEnd: fc.constantFrom('\n', '\r\n', ' \n'),
  });
  const property = fc.property(plans, ({ style, word, phases, above, below, lineEnd }) => {
    let count = 0;
    const fill = (text) => text.replaceAll('@', () => `w${count++}x`);
    const wordsIn = (text) => text.match(/w\d+x/g) ?? [];
    const texts = phases.map((pieces, index) => fill(style(`${word} ${index + 1}: @`, pieces.join('\n\n'))));
    const outside = [[...above, '## Timeline\n@'], below].map((parts) => fill(parts.join('\n\n')));
    const plan = [outside[0], ...texts, outside[1]].join('\n\n');
    const { preview, files, leftOut } = runPlan(plan.replaceAll('\n', lineEnd));

    expect(preview.map(({ body }) => wordsIn(body))).toEqual(texts.map(wordsIn));
    for (const [index, { file, body }] of preview.entries()) {
      expect(files[file]).toContain(body);
      expect(body.match(/(?<=- \[ \] ).*/g) ?? []).toEqual(texts[index].match(/stepw\d+x/g) ?? []);
    }
    const named = leftOut.flatMap(({ from, to }) => plan.split('\n').slice(from - 1, to));
    expect(wordsIn(named.join())).toEqual(wordsIn(outside.join()));
    expect(findings(files, { profile: 'strict' })).toEqual([]);
  });
  fc.assert(property, { seed: 20, numRuns: 80 });
});
