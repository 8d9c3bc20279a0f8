import { describe, expect, test } from 'vitest';
import { analyze } from '../analysis/analyze';
import { readFolder } from '../testing/disk';
import { fileOffers, starterText } from './starters';

const STARTERS = readFolder('fixtures/starters');
const start = (...paths) => Object.fromEntries(paths.map((path) => [path, starterText(path, STARTERS)]));
const offered = (files, folder) => fileOffers(files, folder, STARTERS).map(({ path }) => path);
const strictly = (files) => analyze({ files, profile: 'strict' });
const PROJECT = start('.alp/project.alp');

describe('starters are clean under strict', () => {
  const paths = offered(PROJECT, '.alp/');

  test.each(paths.filter((path) => !path.includes('contexts/')))('%s beside a bare project', (path) => {
    const { diagnostics, objects } = strictly({ ...PROJECT, ...start(path) });
    expect(diagnostics).toEqual([]);
    expect(objects.length > 1).toBe(path.endsWith('.alp'));
  });

  test('all together', () => {
    expect(strictly({ ...PROJECT, ...start(...paths) }).diagnostics).toEqual([]);
  });

  test('a workspace with a member', () => {
    expect(strictly(start('.alp/workspace.alp', 'projects/a/.alp/project.alp')).diagnostics).toEqual([]);
  });

  test('several features, and a context for a task of one', () => {
    const context = '.alp/contexts/gift-cards.alp';
    const features = start('.alp/features/gift-cards.alp', '.alp/features/2fa.alp');
    const files = { ...PROJECT, ...features, [context]: starterText(context, STARTERS, 'task-2fa') };
    const { diagnostics, objects } = strictly(files);
    expect(diagnostics).toEqual([]);
    expect(objects.at(-1)).toMatchObject({ id: 'ctx-gift-cards', task: '-> task-2fa' });
  });
});

test('every starter is portable, except that the member of a workspace has to be a map', () => {
  const paths = offered(PROJECT, '.alp/').filter((path) => path.endsWith('.alp'));
  const files = { ...PROJECT, ...start(...paths, '.alp/features/two-words.alp') };
  expect(analyze({ files, profile: 'portable' }).diagnostics).toEqual([]);
  const workspace = start('.alp/workspace.alp', 'projects/a/.alp/project.alp');
  expect(analyze({ files: workspace, profile: 'portable' }).diagnostics).toMatchObject([
    { file: '.alp/workspace.alp', severity: 'warning', code: 'portable-map-as-text' },
  ]);
});

test('every starter is offered to an empty tree', () => {
  const expected = Object.keys(STARTERS).map((name) => (name.endsWith('.alp') ? `.alp/${name}` : name));
  expect(offered({}, '').sort()).toEqual(expected.sort());
});

test('offers what the project around a folder lacks', () => {
  const paths = offered(
    { 'a/.alp/project.alp': '', 'a/.alp/rules.alp': '', '.alp/goals.alp': '' },
    'a/.alp/features/',
  );
  expect(paths).toEqual(expect.arrayContaining(['a/.alp/goals.alp', 'a/.alpignore']));
  expect(paths.filter((path) => /project|workspace|rules/.test(path))).toEqual([]);
});

test('an odd name still gives valid ids, and a name that is not standard no text', () => {
  expect(starterText('.alp/features/Café $&.alp', STARTERS)).toContain(
    '@feature\n  id: feat-cafe\n  name: "Cafe"',
  );
  expect(Object.values(start('.alp/notes.alp', 'agents.alp', '.alp/features/a.md'))).toEqual(['', '', '']);
});
