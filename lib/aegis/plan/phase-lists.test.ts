import { expect, test } from 'vitest';
import { runPlan } from '../../testing/plans';

const labels = (plan) => runPlan(plan).preview?.map(({ phase }) => phase) ?? [];
const PHASES = ['Phase 1: Dig', 'Phase 2: Sow'];

test.each([
  ['headings anywhere', '## Phase 1: Dig\n## Phase 2 - Sow', PHASES],
  ['emoji and section numbers', '### 🚀 3.1 Phase 1 — Dig ✅\n### 3.2. **Phase 2**: Sow', PHASES],
  ['no separator, and no space', '## Phase 1 Dig\n##Phase 2: Sow', PHASES],
  ['underlined headings', 'Phase 1: Dig\n---\n\nPhase 2: Sow\n---', PHASES],
  ['bold lines', '**Phase 1: Dig** (May)\n- a\n\n__Phase 2:__ Sow\n- b', PHASES],
  ['plain lines', 'Phase 1: Dig\n- a\nPhase 2: Sow\n- b', PHASES],
  ['a bold line after a heading', '### Phase 1: Dig\n- a\n\n**Phase 2: Sow**\n- b', PHASES],
  ['a heading too deep', '### Phase 1: Dig\n#### Phase 2: Sow', PHASES],
  ['items with durations', '- Phase 1 (2 days): Dig\n- [ ] **Phase 2: Sow.** In rows.', PHASES],
  [
    'a table',
    '| Phase | Weeks | Focus |\n|-|-|-|\n| 1 | 1-2 | Dig |\n| 2 | 3 | Sow |\n| Total | 3 | |',
    PHASES,
  ],
  ['a table of names', '| # | Milestone |\n|-|-|\n| 1 | Dig |\n| 2 | Sow |', PHASES],
  [
    'short names in a table',
    '| What | Who |\n|-|-|\n| M0 – Dig | A |\n| M1 – Sow | B |',
    ['M0: Dig', 'M1: Sow'],
  ],
  ['names under "Milestones"', '## Milestones\n### Dig\n### Sow\n### Risks', PHASES],
  ['numbers under "Roadmap"', '## Roadmap\n1. **Dig** (May)\n2. **Sow** (June)', PHASES],
  ['numbers that go on in another section', '## Done\n### Phase 1: Dig\n## Phase 2: Sow', PHASES],
  ['a table without its outer bars', 'Phase | Name\n--|--\n1 | Dig\n2 | Sow', PHASES],
  ['links and italics', '## Phase 1: [Dig](a.md)\n## Phase 2: *Sow*', PHASES],
  [
    'headings under "Implementation notes"',
    '## Implementation notes\n### Phase 1: Dig\n### Phase 2: Sow',
    PHASES,
  ],
  ['quarters', '## Q4 2030: Dig\n## Q1 2031 Sow', ['Q4 2030: Dig', 'Q1 2031: Sow']],
  ['versions under "Roadmap"', '## Roadmap\n### v1.0 - Dig\n### v1.1 - Sow', ['v1.0: Dig', 'v1.1: Sow']],
  ['sprints', '## Sprint #1: Dig\n## Sprint 2a: Sow', ['Sprint #1: Dig', 'Sprint 2a: Sow']],
  ['spelled numbers', '## Stage One: Dig\n## Stage II: Sow', ['Stage One: Dig', 'Stage II: Sow']],
  ['days, then weeks', '- Days 1-3: Dig\n- Week 2: Sow', ['Days 1-3: Dig', 'Week 2: Sow']],
  ['steps of a plan', '## Action plan\n### Step 1: Dig\n### Step 2: Sow', ['Step 1: Dig', 'Step 2: Sow']],
  ['no names', '## Phase 1\n- a\n## Phase 2 (May)\n- b', ['Phase 1', 'Phase 2']],
  ['weeks within phases', '## Phase 1: Dig\n### Week 1: A\n### Week 2: B\n## Phase 2: Sow', PHASES],
  ['a plan that is one phase', '# Phase 2: All\n## Week 1: A\n## Week 2: B', ['Week 1: A', 'Week 2: B']],
  ['a first phase called MVP', '## MVP\n- a\n## Phase 2: Sow', ['Phase 1: MVP', 'Phase 2: Sow']],
  [
    'how soon',
    '## Next\n### Short term\n- a\n### Long term\n- b',
    ['Phase 1: Short term', 'Phase 2: Long term'],
  ],
  ['a remark on a later phase', '## Phase 1: Dig\nPhase 2: needs this\n## Phase 2: Sow', PHASES],
])('phases are found as %s', (_, plan, expected) => {
  expect(labels(plan)).toEqual(expected);
});

test.each([
  ['sentences', 'Phase 1 is hard.\n\n- Phase 2 can start early.\n- Stage a demo: soon'],
  ['code and comments', '```\n## Phase 1: Dig\n```\n<!--\n## Phase 2: Sow\n-->'],
  ['a table of contents', '- [Phase 1: Dig](#a)\n- [Phase 2: Sow](#b)'],
  ['risks', '## Known risks\n- Phase 1: Rain\n- Phase 2: Crows'],
  ['criteria', '## Success criteria\n### Phase 1\n- Bare soil\n### Phase 2\n- Shoots'],
  ['estimates', '## Timeline\n- Phase 1: 1-2 weeks\n- Phase 2: 3 days'],
  ['dates', '## Timeline\n- Start: May\n- End: June'],
  ['one mention', '## Features\n- Phase 2: a pond\n- A shed\n### Phase 3 ideas'],
  ['instructions', '## Install\n### Step 1: Download\n### Step 2: Run'],
  ['the versions of a changelog', '## History\n### v1.0 - Dig\n### v1.1 - Sow'],
  ['chapters', '# Roadmap\n## 1. Tools\n## 2. People'],
  ['the stages of a pipeline', '## Pipeline stages\n1. Build\n2. Test'],
  ['a chip', '## M1 Macs\n## M2 Macs'],
])('%s are not phases', (_, plan) => {
  expect(runPlan(plan).refused).toContain('has no phase');
});

test.each([
  ['spaces', `## Phase 1: a${' '.repeat(200_000)}b\n- c${' '.repeat(200_000)}d`],
  ['stars and brackets', `## Phase 1: a\n${'**a ('.repeat(40_000)}\n- ${'['.repeat(100_000)}`],
  ['underscores', `## Phase 1: a${'_'.repeat(200_000)}`],
  ['nesting', `## Phase 1: a\n${Array.from({ length: 900 }, (_, at) => `${'  '.repeat(at)}- b`).join('\n')}`],
])('a plan with very many %s is read', (_, plan) => {
  expect(labels(plan)).toHaveLength(1);
});
