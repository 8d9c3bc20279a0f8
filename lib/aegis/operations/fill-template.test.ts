import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aegisTask, context, findings, NOW, operate } from '../../testing/aegis';
import { newRecord } from './new-record';

const make = (template) =>
  operate(
    newRecord,
    context({
      'templates/decision.md': template,
      'tasks/planned/a.md': aegisTask('TASK-000'),
      'tasks/planned/b.md': aegisTask('TASK-005'),
    }),
    { kind: 'decision', title: 'Rye' },
  );

const FIELDS = [
  ['id: DECISION-[000]', 'id: DECISION-001'],
  ['id: [TYPE]-[IDENTIFIER]', 'id: DECISION-001'],
  ['title: "Choice of {{DATE}}"', 'title: Rye'],
  ['created: [ISO8601]', `created: ${NOW}`],
  ['relates_to: [TASK-000]', 'relates_to: []'],
  ['related_task: TASK-XXX', 'related_task: ""'],
  ['references:\n  - TASK-005\n  - DECISION-001\n  - path/to/file.md', 'references: [TASK-005]'],
  ['references: [roadmap.md] # ours', 'references: [roadmap.md] # ours'],
  ['memory_types: [procedural, episodic]', 'memory_types: [semantic, episodic]'],
  ['memory_types: []', 'memory_types: [semantic]'],
  ['status: draft', 'status: proposed'],
  ['priority: "high|medium|low"', 'priority: medium'],
  ['owner: [name]', 'owner: ""'],
  ['tags: [bakery]', 'tags: [bakery]'],
  ['ended: YYYY-MM-DD', 'ended: ""'],
];

const LINES = [
  ['# Decision: [Title]', '# Decision: Rye'],
  ['# [Title of Decision]', '# Rye'],
  ['# DECISION-XXX: [CHOICE_NAME]', '# DECISION-001: Rye'],
  ['# Decided: [YYYY-MM-DD]', '# Decided: 2031-05-06'],
  ['# Decision Record Template', '# Rye'],
  ['# Our choice', '# Our choice'],
  ['### Option 1: [Title]', '### Option 1: [Title]'],
  ['- Tasks: [TASK-000]', '- Tasks:'],
  ['- TASK-000: what it gives', ''],
  ['- Tasks: TASK-005', '- Tasks: TASK-005'],
];

test.each(FIELDS)('the field %j becomes %j, with no warning', (before, after) => {
  const { files, open } = make(`---\n${before}\n---\n`);
  expect(files[open]).toContain(`\n${after}\n`);
  expect(findings(files)).toEqual([]);
});

test.each(LINES)('the line %j becomes %j', (before, after) => {
  const { files, open } = make(`${before}\n`);
  expect(files[open].split('---\n\n')[1].trimEnd()).toBe(after);
});

test("a heading that repeats the template's title is a placeholder in any language", () => {
  const { files, open } = make('---\ntitle: Titel\n---\n# Titel\n');
  expect(files[open]).toMatch(/---\n# Rye\n$/);
});

test('each line of a template is in the record, or in a listed change that leads to it', () => {
  const fields = fc.uniqueArray(fc.constantFrom(...FIELDS.map(([text]) => text)), {
    minLength: 1,
    selector: (text) => text.split(':')[0],
  });
  const lines = fc.array(fc.constantFrom(...LINES.map(([text]) => text), 'Written {{DATE}}.', ''));
  fc.assert(
    fc.property(fields, lines, fc.constantFrom('\n', '\r\n'), (head, body, lineEnd) => {
      const { files, open, changes } = make(
        ['---', ...head, '---', ...body, ''].join('\n').replaceAll('\n', lineEnd),
      );
      let text = [...head, ...body].join('\n');
      for (const { before, after } of changes)
        if (before)
          text = text.replace(
            before.includes('{{') ? /\{\{DATE\}\}/g : before.replaceAll('\r', ''),
            after ?? '',
          );
      const written = files[open].split(lineEnd);
      expect(written).toEqual(expect.arrayContaining(text.split('\n')));
      expect(findings(files)).toEqual([]);
    }),
    { seed: 8, numRuns: 60 },
  );
});
