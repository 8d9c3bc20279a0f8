import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../core/limits';
import {
  accepted,
  asSaved,
  buildTestSnapshot,
  marked,
  places,
  SITE,
  suggestions,
} from '../../testing/language';
import { ALL_OPEN } from '../../views/ast/folds';
import { JSON_VIEWS } from '../../views/json';
import { VIEWS } from '../../views/table';

const OWN = '.context/tasks/planned/own.md';
const record = (fields, body = '') => `---\n${fields}\n---\n${body}`;
const OTHERS = {
  '.context/roadmap.md': '# Roadmap\n',
  '.context/decisions/d.md': record('decision_id: D-1\ntitle: Use oak'),
  '.context/tasks/active/dig.md': record('id: T-1\ntitle: Dig <b>*deep*</b>\nstatus: active'),
  '.context/tasks/planned/sow.md': record('id: "2"\nstatus: planned\ndependencies: [dig.md]'),
  'other/.context/tasks/active/far.md': record('id: FAR-1'),
};
const tree = (fields, body) => ({ ...OTHERS, [OWN]: record(fields, body) });

describe('completion', () => {
  test("offers a feature's task by its full name", () => {
    const files = {
      ...tree('dependencies: [‸]'),
      '.context/features/oven/tasks/active/a.md': record('id: T-1'),
    };
    expect(suggestions(files)).toEqual(['OVEN-T-1', 'T-1', '2']);
  });

  test('offers the fields that are not there under any name, the required ones first', () => {
    expect(suggestions(tree('id: T-3\n‸\ndate: 2026-01-01\ntitle: x')).slice(0, 4)).toEqual([
      'updated',
      'memory_types',
      'status',
      'priority',
    ]);
  });

  test.each([
    ['priority: ‸', ['high', 'medium', 'low']],
    ['title: [broken\npriority: "‸"', ['high', 'medium', 'low']],
    ['memory_types: [working, ‸, "semantic"]', ['procedural', 'episodic']],
    ['memory_types:\n  - working\n  - ‸\nfocus: semantic', ['semantic', 'procedural', 'episodic']],
    ['id: T-3\ndependencies: [‸]', ['T-1', '2']],
    ['dependencies: [\n  T-1,\n  ‸\n]', ['2']],
    ['dependencies:\n- t‸', ['T-1']],
    ['dependencies: [T-1‸]', ['T-1']],
    ['decision_id: ‸', ['D-1']],
    ['references: [‸', ['D-1', 'T-1', '2', 'roadmap.md']],
    ['priority:‸', []],
    ['priority: low # ‸', []],
    ['dependencies: [T-1] ‸', []],
    ['title: ‸', []],
    ['constructor: ‸', []],
    ['references: |\n  - ‸', []],
    ['extra:\n  priority: ‸', []],
  ])('in %j offers %j, however the file is saved', (fields, labels) => {
    expect(suggestions(tree(fields))).toEqual(labels);
    expect(suggestions({ ...OTHERS, [OWN]: asSaved(record(fields)) })).toEqual(labels);
  });

  test.each([
    ['mem‸', 'memory_types', 'memory_types: []'],
    ['pri‸oty: low', 'priority', 'priority: low'],
    ['status: pl‸anned # c', 'active', 'status: active # c'],
    ['dependencies: ‸', 'T-1', 'dependencies: [T-1]'],
    ['dependencies: [T-1, ‸]', '2', 'dependencies: [T-1, "2"]'],
    ["dependencies: ['‸x']", '2', "dependencies: ['2']"],
  ])('in %j, %s gives %j', (fields, label, expected) => {
    expect(accepted(tree(fields), label)).toBe(record(expected));
  });

  test('works under a title, and before the front matter is closed', () => {
    expect(suggestions({ [OWN]: '# Own\n\n---\npriority: ‸' })).toEqual(['high', 'medium', 'low']);
  });

  test('reads up to the limit on YAML, and no further', () => {
    const after = (length) => suggestions(tree(`title: "${'a'.repeat(length)}"\npriority: ‸`));
    expect(after(LIMITS.yamlSize - 100)).toHaveLength(3);
    expect(after(12 * LIMITS.yamlSize)).toEqual([]);
  });

  test('follows the kind of record', () => {
    expect(suggestions({ '.context/sessions/s.md': record('status: ‸') })).toEqual(['active', 'completed']);
  });

  test('is silent in the body, and in Markdown that is no record', () => {
    expect(suggestions(tree('id: T-3', 'priority: ‸'))).toEqual([]);
    expect(suggestions({ '.context/roadmap.md': record('‸') })).toEqual([]);
    expect(suggestions({ 'tasks/a.md': record('‸') })).toEqual([]);
  });
});

describe('hover', () => {
  const hovered = (fields) => marked(tree(fields)).ask('doHover', SITE);

  test('explains a field under its other name', () => {
    const { contents, range } = hovered('da‸te: 2026-01-01');
    expect(contents).toContain('**date** · date, required\n\nAnother name for `created`.');
    expect(contents).toContain(`(<${SITE}/reference/aegis-records/>)`);
    expect(range).toEqual({ line: 2, column: 1, endLine: 2, endColumn: 5 });
  });

  test('explains a listed value', () => {
    expect(hovered('memory_types: [procedural, wor‸king]').contents).toContain('What is in hand right now');
  });

  test('describes what a reference finds, with its title as text', () => {
    expect(hovered('dependencies: [di‸g]').contents).toBe(
      '**T\\-1** · task · active\n\nDig \\<b\\>\\*deep\\*\\<\\/b\\>\n\n`.context/tasks/active/dig.md`',
    );
  });

  test.each(['mi‸ne: 1', 'priority: const‸ructor', 'references: [no‸thing]'])('is silent in %j', (fields) => {
    expect(hovered(fields)).toBeUndefined();
  });
});

describe('navigation', () => {
  test.each([
    ['dependencies: [T‸-1]', ['.context/tasks/active/dig.md 2:5']],
    ['references:\n  - decisions/d‸.md', ['.context/decisions/d.md 2:14']],
    ['references: [road‸map.md]', ['.context/roadmap.md 1:1']],
    ['id: T-1\nreferences: [T‸-1]', ['.context/tasks/active/dig.md 2:5', `${OWN} 2:5`]],
    ['references: [FAR‸-1]', []],
    ['title: T‸-1', []],
  ])('from %j leads to %j', (fields, expected) => {
    expect(places(marked(tree(fields)).ask('findDefinition'))).toEqual(expected);
  });

  test('finds every reference to a record, by id or by name, with its line', () => {
    const { items } = marked(tree('references: [T‸-1]')).ask('findReferences');
    expect(items.map(({ label }) => label)).toEqual([
      'id: T-1',
      'references: [T-1]',
      'dependencies: [dig.md]',
    ]);
  });
});

describe('the syntax tree', () => {
  const rowsOf = (text, query) =>
    VIEWS.astRows(buildTestSnapshot({ [OWN]: text }), OWN, {
      folds: ALL_OPEN,
      first: 0,
      count: 99,
      ...query,
    });
  const drawn = ({ rows }) =>
    rows.map(
      ({ depth, kind, name, detail }) => '  '.repeat(depth) + [kind, name, detail].filter(Boolean).join(' '),
    );

  test('has front matter, sections and items, however the file is saved', () => {
    const text = record('id: T-1\ntags: [a]', '## Steps\n- [x] Dig\n### Later\n- Sow\n');
    expect(drawn(rowsOf(text))).toEqual([
      'FrontMatter 2 fields',
      '  Field id',
      '    Scalar "T-1"',
      '  Field tags',
      '    List 1 item',
      '      Scalar "a"',
      'Section ## Steps',
      '  Item [x] "Dig"',
      '  Section ### Later',
      '    Item "Sow"',
    ]);
    expect(rowsOf(asSaved(text))).toEqual(rowsOf(text));
  });

  test.each([
    [4, 'Field'],
    [6, 'Item'],
  ])('follows the cursor to line %i when a title comes first', (line, kind) => {
    const reveal = { line, column: 1, endLine: line, endColumn: 1 };
    const { rows, revealed, total } = rowsOf(`# Own\n\n${record('id: T-1', '- Dig')}`, { reveal });
    expect(rows[revealed.index].kind).toBe(kind);
    expect(total).toBe(rows.length);
  });

  test('keeps the sections when the front matter is broken', () => {
    expect(drawn(rowsOf(record('id: [', '# A')))).toEqual(['FrontMatter cannot be read', 'Section # A']);
  });

  test('can be copied as JSON', () => {
    const tree = JSON.parse(JSON_VIEWS.astJsonText(buildTestSnapshot({ [OWN]: record('id: T-1') }), OWN));
    expect(tree.frontMatter.fields).toMatchObject([{ key: 'id', value: { value: 'T-1' } }]);
  });
});
