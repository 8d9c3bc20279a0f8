import { describe, expect, test } from 'vitest';
import { CORE_TYPES } from '../../../alp/schema/core-types';
import { DIRECTIVES } from '../../../alp/schema/directives';
import { OFFICIAL_SCHEMAS } from '../../../portable';
import { project, run } from '../../../testing/analysis';
import { accepted, marked, PLUGIN } from '../../../testing/language';

const offered = (input) => marked(input).ask('doComplete')?.items ?? [];
const getWarning = ({ detail = '' }) => /^official tools (\w+) it/.exec(detail)?.[1];
const findWarning = (input, label) => getWarning(offered(input).find((item) => item.label === label));

/** What the `portable` profile says of a text from one line on: `reject`, `misread`, or nothing. */
function judge(text, fromLine = 1) {
  const { diagnostics } = run(text, { profile: 'portable' });
  const [gaps, others] = [true, false].map((isGap) =>
    diagnostics.filter(({ code }) => code.startsWith('portable-') === isGap),
  );
  // A syntax error would hide the gaps of its block.
  expect(
    others.filter(({ category }) => /Syntax|Indentation/.test(category)),
    text,
  ).toEqual([]);
  expect(
    others.filter(({ code }) => code === 'expected-list'),
    text,
  ).toEqual([]);
  const severities = gaps.filter(({ line }) => line >= fromLine).map(({ severity }) => severity);
  return severities.includes('error') ? 'reject' : severities.length > 0 ? 'misread' : undefined;
}

/** Turns `{ reason: { verdict: names } }` into the verdict of each name. */
const byName = (exceptions) =>
  Object.fromEntries(
    Object.values(exceptions).flatMap((verdicts) =>
      Object.entries(verdicts).flatMap(([verdict, names]) => names.split(' ').map((name) => [name, verdict])),
    ),
  );

/** Checks that each suggestion says what becomes of it, and gives the verdicts of those that are not portable. */
function collect(results) {
  for (const { name, item, verdict } of results) expect(getWarning(item), name).toBe(verdict);
  return Object.fromEntries(results.flatMap(({ name, verdict }) => (verdict ? [[name, verdict]] : [])));
}

const TYPES = [...CORE_TYPES.values()].filter(({ name }) => OFFICIAL_SCHEMAS.has(name));

test('every snippet of a block is portable, or says that it is not', () => {
  const results = offered('@‸').map((item) => ({
    name: item.label,
    item,
    verdict: judge(accepted('@‸', item.label)),
  }));
  expect(results).toHaveLength([...CORE_TYPES.values()].filter(({ nestedOnly }) => !nestedOnly).length);
  expect(collect(results)).toEqual(
    byName({
      'the type has no official schema': {
        reject: '@lifecycle @loop-state @agent-state @agent-override @settings @snippet',
      },
      'a required field is a Boolean or a number, which the official parser reads as text': {
        reject: '@verification @cost_budget @crdt_sync @formal_proof @sandbox_env',
      },
      'a required field is a list of maps': { misread: '@workspace @type' },
      'macros are not expanded': { misread: '@macro' },
    }),
  );
});

test('of the nested blocks, only the lists are portable, and the others say so', () => {
  const results = TYPES.flatMap(({ name }) => {
    const text = `@${name}\n  id: a\n  @‸`;
    return offered(text).map((item) => ({
      name: item.label,
      item,
      verdict: judge(accepted(text, item.label), 3),
    }));
  });
  const unportable = collect(results);
  expect(results.map(({ name }) => name).filter((name) => !unportable[name])).toEqual(['@accept', '@verify']);
});

const TARGETS = 'agent task feature goal constraint rule artifact decision memory type'
  .split(' ')
  .map((name) => `@${name}\n  id: some-${name}\n`)
  .join('');
const TYPED = {
  Number: '1',
  Date: '2030-01-01',
  DateTime: '2030-01-01T00:00:00Z',
  Duration: '1h',
  Expression: '"true"',
};

/** Accepts a suggestion, and finishes its value as a user would: with the best suggestion, or else by typing. */
function fill(text, label, type) {
  const { insertText } = offered(text).find((item) => item.label === label);
  const opened = accepted(text, label);
  const at = opened.length - (insertText.split('$0')[1] ?? '').length - text.split('‸')[1].length;
  const put = (value) => opened.slice(0, at) + value + opened.slice(at);
  const inner = type.kind === 'List' ? (type.item ?? type) : type;
  const [next] = inner.orText && !insertText.includes('{') ? [] : offered(put('‸'));
  if (next?.kind === 'Field') return fill(put('‸'), next.label, inner.fields.get(next.label).type);
  if (next && inner.kind !== 'Expression') return accepted(put('‸'), next.label);
  const words = /^(coordinator|peers)$/.test(label) ? '"https://a.test"' : 'words';
  // A member of a workspace is an error without an id, and an error would hide its gap.
  if (text.endsWith('{ ‸ }') && label === 'path') return put('words, id: a');
  return put(inner.kind === 'Map' && !inner.orText ? 'name: words' : (TYPED[inner.kind] ?? words));
}

/** The start of a block, in a file with something to refer to, and the number of its second line. */
const open = (name) => [`${TARGETS}@${name}\n  `, TARGETS.split('\n').length + 1];

test('every field is portable once it is filled in, or says that it is not', { timeout: 60_000 }, () => {
  const results = TYPES.flatMap(({ name, fields }) => {
    const [start, line] = open(name);
    const items = offered(`${start}‸`).filter(({ kind }) => kind === 'Field');
    expect(items).toHaveLength(fields.size);
    return items.map((item) => ({
      name: `${name}.${item.label}`,
      item,
      verdict: judge(fill(`${start}‸`, item.label, fields.get(item.label).type), line),
    }));
  });
  expect(collect(results)).toEqual(
    byName({
      'the official schema wants a Boolean or a number, which its parser reads as text': {
        reject:
          'verification.required timeline.enabled swarm_marketplace.cost_per_call swarm_marketplace.rating',
      },
      'the official schema wants another kind of value': { reject: 'decision.status event.payload' },
      'an item of a list is read as text, never as a map': {
        misread:
          'workspace.projects workspace.workspaces state.history type.properties plugin.dependencies policy.allow_during policy.require_approval policy.proposal policy.proposals',
      },
    }),
  );
});

test("every key of a field's own map is portable, or says that it is not", () => {
  const results = TYPES.flatMap(({ name, fields }) =>
    [...fields].flatMap(([key, { type }]) => {
      const text = `@${name}\n  ${key}:\n    ‸`;
      return (type.kind === 'Map' ? offered(text) : []).map((item) => ({
        name: item.label,
        item,
        verdict: judge(fill(text, item.label, type.fields.get(item.label).type), 2),
      }));
    }),
  );
  expect(collect(results)).toEqual(
    byName({ 'a list in a map is read as text': { misread: 'allowed_directories blocked_directories' } }),
  );
});

test('every value is portable, or says that it is not', { timeout: 60_000 }, () => {
  const results = TYPES.flatMap(({ name, fields }) =>
    [...fields].flatMap(([key, { type }]) => {
      const [start, line] = open(name);
      const text = `${start}${key}: ‸`;
      const items = type.kind === 'Expression' ? [] : offered(text);
      // The targets of a reference differ only in their ids.
      const chosen = items.filter(({ kind }, index) => kind !== 'Reference' || index === 0);
      return chosen.map((item) => ({
        name: `${name}.${key}=${item.label}`,
        item,
        verdict: judge(accepted(text, item.label), line),
      }));
    }),
  );
  const each = (fields, values) =>
    fields.flatMap((field) => values.map((one) => `${field}=${one}`)).join(' ');
  expect(collect(results)).toEqual(
    byName({
      'a status is rejected with a reason, and these two without one': {
        reject: each(['task.status', 'feature.status', 'goal.status'], ['[!]', '[?]']),
      },
      'the official schema wants a marker': {
        reject: each(['decision.status'], ['proposed', 'accepted', 'rejected', 'superseded']),
      },
      'a Boolean is read as text': {
        reject: each(['verification.required', 'timeline.enabled'], ['true', 'false']),
      },
      'the official schema wants a list': { reject: 'agent.workspace_access=all' },
    }),
  );
});

test('every directive is portable, or says that it is not', () => {
  const values = { '!if': 'false', '!assert': 'true', '!alp-version': '80.0.0' };
  const results = ['', '  '].flatMap((indent) => {
    const text = `@task\n  id: a\n${indent}!‸`;
    return offered(text).map((item) => {
      const value = values[item.label];
      const filled = value
        ? accepted(text, item.label) + value
        : fill(text, item.label, DIRECTIVES.get(item.label.slice(1)).type);
      return {
        name: `${indent && 'task/'}${item.label}`,
        item,
        verdict: judge(`${filled}\n@task\n  id: b\n`),
      };
    });
  });
  expect(collect(results)).toEqual(
    byName({
      'the official parser does not know it at the left margin': {
        reject: '!agent-mode !read-only !context-scope',
      },
      'a false `!if` removes a second block': { misread: '!if task/!if' },
    }),
  );
});

const AROUND = '@task\n  id: snake_case\n@task\n  id: plain\n';

test.each([
  ['@feature\n  tasks:\n    - ‸', 'snake_case', 'reject'],
  ['@feature\n  tasks:\n    - ‸', 'plain', undefined],
  ['@feature\n  tasks:\n    - -> plain | ‸', 'uses', 'reject'],
  ['@task\n  depends_on:\n    - -> plain | ‸', 'uses', undefined],
  ['@task\n  status: [‸ ] No keys', '[!]', 'reject'],
  ['@task\n  @accept\n    - ‸', '[!]', undefined],
  ['@task\n  @verify\n    - ‸', 'type', 'misread'],
  ['@task\n  @verify\n    - type: lint\n      ‸', 'command', 'reject'],
  ['@workflow\n  steps:\n    ‸', 'task', 'misread'],
  ['@macro\n  template:\n    @‸', '@task', 'reject'],
  ['@task\n  id: t\n  name: "${ ‸ }"', 'project', 'misread'],
  ['@task\n  id: t\n  name: "${ ‸ }"', 'id', undefined],
  ['@task\n  id: t\n  name: "${ task.‸ }"', 'id', undefined],
  ['@task\n  id: t\n  name: "${ task.‸ }"\n  priority: low', 'priority', 'misread'],
  ['@task\n  id: t\n  !assert: pro‸', 'project', 'reject'],
  ['@workflow\n  id: w\n  steps:\n    - condition: pro‸', 'project', undefined],
])('at %j, the warning on %s is %s', (text, label, warning) => {
  expect(findWarning(AROUND + text, label)).toBe(warning);
});

test('a custom type says that it is rejected, and its fields do not repeat that', () => {
  const at = (text) => project({ 'plugins/epic.alp': PLUGIN, 'a.alp': text });
  expect(findWarning(at('@‸'), '@epic')).toBe('reject');
  expect(findWarning(at('@epic\n  ‸'), 'size')).toBeUndefined();
});

describe('the order', () => {
  test.each(['‸', '@task\n  ‸', '@task\n  status: ‸', '@policy\n  ‸', `${AROUND}@feature\n  tasks: ‸`])(
    'at %j puts portable choices first',
    (text) => {
      const warned = offered(text).map((item) => getWarning(item) !== undefined);
      expect(new Set(warned).size).toBe(2);
      expect(warned).toEqual(warned.toSorted());
    },
  );

  test('keeps a required field, and the type that a file is for, in front', () => {
    expect(offered('@verification\n  type: test\n  ‸')[0].label).toBe('required');
    expect(offered({ '.alp/workspace.alp': '@‸' })[0].label).toBe('@workspace');
  });
});
