import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryTree } from './testing/disk';

const IMPORT = 'style/noRestrictedImports';
const NODE = 'correctness/noNodejsModules';
const GLOBAL = 'style/noRestrictedGlobals';
const CYCLE = 'suspicious/noImportCycles';
const from = (source) => `export { a } from '${source}';\n`;

const PROBES = [
  ['lib/views/a.ts', from('react'), IMPORT],
  ['lib/language-service/b.ts', from('monaco-editor/editor'), IMPORT],
  ['lib/language-service/c.ts', from('comlink'), IMPORT],
  ['app/_playground/m.ts', from('node:fs'), NODE],
  ['lib/compliance/n.ts', from('node:fs'), NODE],
  ['lib/share/o.ts', 'export const a = document.title;\n', GLOBAL],
  ['lib/alp/p.ts', 'export const a = process.env;\n', GLOBAL],
  ['lib/alp/q.ts', "import { b } from './r';\nexport const a = () => b;\n", CYCLE],
  ['lib/alp/r.ts', "import { a } from './q';\nexport const b = () => a;\n", CYCLE],
  ['lib/alp/s.ts', "import type { B } from './t';\nexport type A = B[];\n", CYCLE],
  ['lib/alp/t.ts', "import type { A } from './s';\nexport type B = { a: A };\n", CYCLE],
  ['lib/cli/allowed.ts', from('node:fs')],
  ['lib/alp/allowed.test.ts', "import 'node:fs';\n"],
  ['app/allowed.ts', from('react')],
];

test('Biome refuses cycles, and Node or a user interface where they do not belong', () => {
  const cwd = temporaryTree({
    'biome.json': readFileSync('biome.json'),
    '.gitignore': 'dist',
    ...Object.fromEntries(PROBES),
  });
  const biome = [resolve('node_modules/@biomejs/biome/bin/biome'), 'lint', '--reporter=github'];
  const { stdout } = spawnSync(process.execPath, [...biome, '--max-diagnostics=none'], {
    cwd,
    encoding: 'utf8',
  });
  const found = [...stdout.matchAll(/title=lint\/(.+?),file=.*?((?:app|lib)\/.+?),/g)].map(
    ([, rule, file]) => `${file} ${rule}`,
  );
  const expected = PROBES.flatMap(([file, , rule]) => (rule ? `${file} ${rule}` : []));
  expect(found.sort()).toEqual(expected.sort());
});

const FOLDER_PROBES = [
  ['lib/core/a.ts', from('../alp/x'), 'lies below'],
  ['lib/core/deep/b.ts', from('../../aegis/x'), 'lies below'],
  ['lib/alp/rules/c.ts', from('../../views'), 'lies below'],
  ['lib/aegis/d.ts', from('../share'), 'lies below'],
  ['lib/share/e.ts', from('../cli/x'), 'lies below'],
  ['lib/files/f.ts', from('../share'), 'lies below'],
  ['lib/alp/g.ts', from('../files/x'), 'lies below'],
  ['lib/views/h.ts', from('../../app/_playground/x'), 'lies below'],
  ['lib/alp/syntax/i.ts', "import type { A } from '../objects/x';\n", 'lies below'],
  ['lib/alp/j.ts', from('../testing/x'), 'Only tests'],
  ['lib/cli/k.ts', from('../testing/x'), 'Only tests'],
  ['app/l.ts', from('../lib/testing/x'), 'Only tests'],
  ['app/m.ts', from('../lib/cli/x'), 'entry file'],
  ['app/n.ts', from('../lib/alp/x'), 'entry file'],
  ['lib/cli/o.ts', from('../share/x'), 'entry file'],
  ['lib/unlisted/p.ts', from('../core/x'), 'List lib/unlisted'],
  ['app/q.ts', "export const a = () => import('./l');\n", 'onDemand'],
  ['app/panes/one/r.ts', from('../two/x'), 'leads back'],
  ['app/panes/two/s.ts', from('../three/x'), 'leads back'],
  ['app/panes/three/t.ts', from('../one/x'), 'leads back'],
  ['app/panes/four/allowed.ts', from('../one/x')],
  ['app/allowed.ts', `${from('../lib/share')}export const b = onDemand(() => import('./l'));\n`],
  ['lib/share/index.ts', from('../alp/x')],
  ['lib/views/index.ts', from('../share')],
  ['lib/alp/allowed.ts', from('../core')],
  ['lib/core/index.ts', from('./x')],
  ['lib/alp/allowed.test.ts', from('../testing/x')],
];

test('the check of imports refuses exactly those that go up, go round, or pass an entry file by', () => {
  const cwd = temporaryTree(Object.fromEntries(FOLDER_PROBES));
  const script = resolve('scripts/check-imports.mjs');
  const { stderr, status } = spawnSync(process.execPath, [script], { cwd, encoding: 'utf8' });
  const found = stderr.trim().split('\n');
  expect(Object.fromEntries(found.map((line) => [line.split(/[: ]/)[0], line]))).toEqual(
    Object.fromEntries(
      FOLDER_PROBES.flatMap(([file, , fault]) => (fault ? [[file, expect.stringContaining(fault)]] : [])),
    ),
  );
  expect(status).toBe(1);
});
