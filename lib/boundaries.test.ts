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
  ['lib/core/a.ts', from('../alp/x'), IMPORT],
  ['lib/core/deep/b.ts', from('../../aegis'), IMPORT],
  ['lib/alp/rules/c.ts', from('../../service/x'), IMPORT],
  ['lib/aegis/d.ts', from('../share/x'), IMPORT],
  ['lib/share/e.ts', from('../cli/x'), IMPORT],
  ['lib/files/s.ts', from('../share/x'), IMPORT],
  ['lib/alp/t.ts', from('../files/x'), IMPORT],
  ['lib/service/f.ts', from('../../app/_playground/x'), IMPORT],
  ['lib/service/g.ts', from('react'), IMPORT],
  ['lib/service/h.ts', from('monaco-editor/editor'), IMPORT],
  ['lib/alp/i.ts', from('../testing/x'), IMPORT],
  ['lib/cli/j.ts', from('../testing/x'), IMPORT],
  ['app/k.ts', from('../lib/testing/x'), IMPORT],
  ['app/l.ts', from('../lib/cli/x'), IMPORT],
  ['app/_playground/m.ts', from('node:fs'), NODE],
  ['lib/compliance/n.ts', from('node:fs'), NODE],
  ['lib/share/o.ts', 'export const a = document.title;\n', GLOBAL],
  ['lib/alp/p.ts', 'export const a = process.env;\n', GLOBAL],
  ['lib/alp/q.ts', "import { b } from './r';\nexport const a = () => b;\n", CYCLE],
  ['lib/alp/r.ts', "import { a } from './q';\nexport const b = () => a;\n", CYCLE],
  ['lib/cli/allowed.ts', from('node:fs')],
  ['lib/share/allowed.ts', from('../alp/x')],
  ['lib/alp/allowed.ts', from('../core/x')],
  ['lib/alp/allowed.test.ts', "import 'node:fs';\nimport '../testing/x';\n"],
  ['app/allowed.ts', from('react')],
];

test('the linter refuses exactly the imports that cross a boundary', () => {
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
