import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { lines, messages, PROJECT, problems, project, run } from '../../testing/analysis';
import { workspace } from '../../testing/work';

const cached = (name, namespace = 'mill') => `.cache/registry/${namespace}/${name}/plugin.alp`;
const plugin = (id, version, ...entries) =>
  lines(
    `@plugin ${id}`,
    '  name: P',
    `  version: ${version}`,
    '  dependencies:',
    ...entries.map((entry) => `    - ${entry}`),
  );
const needs = (name, range = '^1.0.0') => `{ plugin: "@mill/${name}", version: "${range}" }`;
const importing = (target, files) => project({ 'project.alp': `!import: ${target}\n${PROJECT}`, ...files });
const SACK_TYPE = lines(
  '@type sack-type',
  '  type_name: sack',
  '  properties: [{ name: kilos, type: Number }]',
);
const FLOUR = plugin('flour', '1.4.0') + SACK_TYPE;

describe('`!integrity` on an alias', () => {
  const pinned = `"@mill/flour" !integrity: sha256:${createHash('sha256').update(FLOUR).digest('hex')}`;

  test.each([cached('flour'), 'plugins/flour.alp'])('is checked against %s', (path) => {
    expect(problems(importing(pinned, { [path]: FLOUR }))).toEqual([]);
    expect(problems(importing(pinned, { [path]: `${FLOUR}\n` }))).toEqual([
      '.alp/project.alp 1:36 error integrity-mismatch',
    ]);
  });

  test('is checked against a cached copy that has no `@plugin`, whatever else has the id', () => {
    expect(problems(importing(pinned, { [cached('flour')]: '', 'plugins/flour.alp': FLOUR }))).toEqual([
      '.alp/project.alp 1:36 error integrity-mismatch',
    ]);
  });

  test('adds nothing when the plugin is absent', () => {
    expect(problems(importing(pinned, {}))).toEqual(['.alp/project.alp 1:10 warning import-not-cached']);
  });
});

describe("a plugin's dependencies", () => {
  const depending = (entry, files = { [cached('flour')]: FLOUR }) =>
    project({ 'plugins/bread.alp': plugin('bread', '1.0.0', entry), 'stock.alp': '@sack rye\n', ...files });

  test('load through any number of plugins, once each, around a cycle too', () => {
    const length = 2000;
    const ring = Array.from({ length }, (_, n) => [
      cached(`p${n}`),
      plugin(`p${n}`, '1.0.0', needs(`p${(n + 1) % length}`)) + (n === length - 1 ? SACK_TYPE : ''),
    ]);
    const files = { ...Object.fromEntries(ring), [cached('unused')]: '?', 'stock.alp': '@sack rye\n' };
    const { diagnostics, objects } = run(importing('"@mill/p0"', files));
    expect(diagnostics).toEqual([]);
    expect(objects.filter(({ _type }) => _type === 'plugin')).toHaveLength(length);
  });

  test.each([
    needs('flour'),
    needs('flour', 'latest'),
    needs('flour', '${version}'),
    '{ plugin: "@mill/flour" }',
    '{ plugin: "@mill/flour", version: 1.4 }',
  ])('are met for %s', (entry) => expect(problems(depending(entry))).toEqual([]));

  test('are met by a plugin of the tree, even if its version is short', () => {
    const files = { 'plugins/flour.alp': plugin('plugin-flour', '1.10') + SACK_TYPE };
    expect(problems(depending(needs('flour', '^1.9.0'), files))).toEqual([
      '.alp/plugins/flour.alp 3:12 warning invalid-version',
    ]);
  });

  test("are met by the workspace's plugins", () => {
    const tree = (range) =>
      workspace({ shared: [FLOUR], shop: [plugin('bread', '1.0.0', needs('flour', range))] });
    expect(problems(tree('^1.0.0'))).toEqual([]);
    expect(problems(tree('^2.0.0'))).toEqual([
      'apps/shop/.alp/features/work.alp 5:41 error plugin-version-mismatch',
    ]);
  });

  test.each([
    [
      needs('flour', '^2.0.0'),
      '5:41 error plugin-version-mismatch: Expected `@mill/flour` at `^2.0.0`, found version `1.4.0` in `.alp/.cache/registry/mill/flour/plugin.alp`. Change the range, or use a version that meets it.',
    ],
    [
      needs('flour', 'newest'),
      '5:41 error invalid-import: Expected a range of versions, found `newest`. Write it as in `^1.0.0`.',
    ],
  ])('are one error for %s, and the plugin still loads', (entry, message) => {
    expect(messages(depending(entry))).toEqual([`.alp/plugins/bread.alp ${message}`]);
  });

  test.each([
    ['{ plugin: flour }', '5:17 error invalid-import'],
    ['{ plugin: "@../.." }', '5:17 error invalid-import'],
    ['{ version: 1.0.0 }', '5:7 error invalid-import'],
    [needs('yeast'), '5:41 warning import-not-cached'],
  ])('load nothing for %s, which excuses unknown types', (entry, problem) => {
    expect(problems(depending(entry))).toEqual([
      `.alp/plugins/bread.alp ${problem}`,
      '.alp/stock.alp 1:1 warning unloaded-type',
    ]);
  });

  test("are not met by another namespace's plugin of the same name", () => {
    const files = { 'project.alp': `!import: "@farm/flour"\n${PROJECT}`, [cached('flour', 'farm')]: FLOUR };
    expect(problems(depending(needs('flour'), files))).toEqual([
      '.alp/plugins/bread.alp 5:41 warning import-not-cached',
    ]);
  });

  test('that conflict with an import are one error', () => {
    const files = { 'project.alp': `!import: "@mill/flour@^1.0.0"\n${PROJECT}`, [cached('flour')]: FLOUR };
    expect(problems(depending(needs('flour', '^2.0.0'), files))).toEqual([
      '.alp/plugins/bread.alp 5:41 error plugin-version-conflict',
    ]);
  });

  test("in a lone file are checked against that file's plugins", () => {
    const bread = plugin('bread', '1.0.0', needs('flour', '^2.0.0'));
    expect(problems(bread)).toEqual(['5:41 info lone-file-import']);
    expect(problems(bread + FLOUR)).toEqual(['5:41 error plugin-version-mismatch']);
  });
});
