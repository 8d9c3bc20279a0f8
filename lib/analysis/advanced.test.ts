import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { analyze } from './analyze';
import { Analyzer, analyzeVariant, createSnapshotBuilder } from './index';

const PLAIN = {
  '.alp/project.alp': '@project\n  id: shop\n  version: 1.0.0\n\n@task a\n  owner: -> nobody\n',
};

test('a tree of plain objects is checked without the advanced parts', async () => {
  const { analysis } = await createSnapshotBuilder()(PLAIN);
  expect(analysis.options.advanced).toBeUndefined();
  expect(analysis).toMatchObject(analyze({ files: PLAIN }));
});

test.each([
  ['!assert: false\n', 'assertion-failed'],
  ['@task b\n  name: "${1 / 0}"\n', 'interpolation-failed'],
  ['!import: "gone.alp"\n', 'import-not-found'],
  ['@plugin p\n  dependencies:\n    - { plugin: "nameless" }\n', 'invalid-import'],
  ['@repo other\n  src: "../elsewhere"\n', 'uncached-project'],
  ['@timeline t\n  cron: "never"\n', 'invalid-timeline'],
  [
    '@agent b\n  limits:\n    blocked_directories: [src]\n\n@task t\n  owner: -> b\n\n@artifact f\n  path: src/a\n  task: -> t\n',
    'blocked-directory',
  ],
  ['@plugin p\n  version: "1.0"\n', 'invalid-version'],
])('an edit that adds %j loads them, and a variant brings them', async (text, code) => {
  const files = { ...PLAIN, '.alp/more.alp': text };
  const expected = analyze({ files });
  expect(expected.diagnostics.map((found) => found.code)).toContain(code);
  expect(() => new Analyzer().analyze({ files })).toThrow('Wait for `prepare`');

  const buildSnapshot = createSnapshotBuilder();
  const plain = await buildSnapshot(PLAIN);
  expect(analyzeVariant(plain, files).analysis).toMatchObject(expected);
  expect((await buildSnapshot(files)).analysis).toMatchObject(expected);
});

test('an ignore file loads them', async () => {
  const files = { ...PLAIN, '.gitignore': '.alp/\n' };
  expect(() => new Analyzer().analyze({ files })).toThrow('Wait for `prepare`');
  const { analysis } = await createSnapshotBuilder()(files);
  expect(analysis.diagnostics.map(({ code }) => code)).toContain('alp-folder-gitignored');
});

test("the worker starts without the advanced parts and the schema's prose", async () => {
  const { metafile } = await build({
    entryPoints: ['app/_playground/engine/engine.worker.ts'],
    bundle: true,
    write: false,
    metafile: true,
    plugins: [
      {
        name: 'leave-out-downloads',
        setup: ({ onResolve }) =>
          onResolve({ filter: /./ }, ({ kind }) =>
            kind === 'dynamic-import' ? { external: true } : undefined,
          ),
      },
    ],
  });
  const bundled = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  expect(bundled).toContain('lib/alp/check.ts');
  expect(
    bundled.filter((path) => /alp\/evaluation\/|engines\/policy\/|schema\/docs\/|semver|@noble/.test(path)),
  ).toEqual([]);
});
