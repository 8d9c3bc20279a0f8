// The package as a user gets it: packed from the current build, and installed outside the checkout.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { editorText, part } from './support/playground';
import { test as base, expect } from './support/test';

const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
const bin = (home: string, name: string) => join(home, 'node_modules/.bin', name);

const test = base.extend<object, { home: string }>({
  home: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const home = mkdtempSync(join(tmpdir(), 'alp user-'));
      run('.', 'npm', 'pack', '--ignore-scripts', '--pack-destination', home);
      const [tarball] = readdirSync(home);
      writeFileSync(join(home, 'package.json'), '{"type":"module"}');
      run(home, 'npm', 'install', '--offline', '--no-audit', `./${tarball}`);
      await use(home);
      rmSync(home, { recursive: true });
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  baseURL: async ({ home }, use) => {
    const server = spawn(bin(home, 'alp-playground'), ['serve', '--port', '0'], { cwd: home });
    const [line] = await once(server.stdout, 'data');
    await use(/http:\S+/.exec(String(line))?.[0]);
    server.kill();
  },
});

// One worker runs them all, so that the package is installed once.
test.describe.configure({ mode: 'default' });

test('serve gives the working site, and link opens a file in it', async ({ home, baseURL, page }) => {
  writeFileSync(join(home, 'repro.alp'), '@task login\n  priority: extreme\n');
  await page.goto(run(home, bin(home, 'alp-playground'), 'link', 'repro.alp', '--base', baseURL).trim());
  await expect(editorText(page)).toContainText('priority: extreme');
  await expect(part(page, 'Problems')).toContainText('ValidationError');
});

test('serve gives only the site, and explains a busy port', async ({ home, baseURL, request }) => {
  const { hostname, port } = new URL(baseURL);
  expect(hostname).toBe('127.0.0.1');
  expect((await request.get('..%2Fpackage.json')).status()).toBe(404);
  expect((await request.get('./', { headers: { range: 'bytes=9-1' } })).status()).toBe(200);
  expect(() => run(home, bin(home, 'alp-playground'), 'serve', '--port', port)).toThrow(/already in use/);
});

test('the three commands run, with the whole suite', ({ home }) => {
  const project = resolve('fixtures/examples/first-project');
  expect(run(home, bin(home, 'alp-playground'), 'check', '--strict', project)).toContain('no problems');
  expect(JSON.parse(run(home, bin(home, 'alp-parse'), project))[0]._type).toBe('project');

  const harness = (...args: string[]) => run(home, bin(home, 'alp-test-harness'), '--strict', ...args);
  expect(harness()).toBe(harness('--suite', resolve('fixtures/compliance')));
  expect(harness(`--executable=${bin(home, 'alp-parse')}`, '--filter=/01-')).toContain('2 of 2 cases passed');
});

const CONSUMER = `
import { analyze, decodeLink, type Diagnostic, encodeLink, LinkError, parse } from 'alp-playground';
const { files } = decodeLink(encodeLink({ files: { 'a.alp': '@task a\\n  priority: extreme' } }));
const error: Diagnostic | undefined = analyze({ files }).diagnostics.find((found) => found.severity === 'error');
// @ts-expect-error Types that had decayed to any would let this pass.
error?.line.length;
// @ts-expect-error
parse('').tree.absent;
console.log([parse('').tree.kind, error?.line, new LinkError('cut', '').reason].join(' '));
`;

for (const [module, resolution] of [
  ['nodenext', 'nodenext'],
  ['esnext', 'bundler'],
]) {
  test(`the library imports with types under ${resolution}`, ({ home }) => {
    writeFileSync(join(home, `${resolution}.ts`), CONSUMER);
    const options = ['--strict', '--target', 'es2022', '--module', module, '--moduleResolution', resolution];
    run(home, resolve('node_modules/.bin/tsc'), ...options, `${resolution}.ts`);
    expect(run(home, 'node', `${resolution}.js`)).toBe('Document 2 cut\n');
  });
}

const PLUGIN_USE = `
// @ts-expect-error The address is required.
const unused = () => remark({ failOn: 'error' });
const code = { type: 'code', lang: 'alp', value: '@task' };
const tree = { type: 'root', children: [code] };
remark({ playground: new URL('https://example.org/') })(tree, { message: () => ({}) });
console.log([typeof markdownIt, tree.children[0].type, grammar.scopeName].join(' '));
`;
const PLUGINS = { markdownIt: 'markdown-it', remark: 'remark', grammar: 'grammar' };

test('the plugins and the grammar load with types, through import and require', ({ home }) => {
  const write = (file: string, load: (name: string, entry: string) => string) => {
    const imports = Object.entries(PLUGINS).map(([name, entry]) => load(name, `alp-playground/${entry}`));
    writeFileSync(join(home, file), imports.join('\n') + PLUGIN_USE);
  };
  write('imported.mts', (name, entry) => `import ${name} from '${entry}';`);
  write('required.cts', (name, entry) => `import ${name} = require('${entry}');`);
  const options = ['--strict', '--target', 'es2022', '--module', 'node16'];
  run(home, resolve('node_modules/.bin/tsc'), ...options, 'imported.mts', 'required.cts');
  for (const file of ['imported.mjs', 'required.cjs'])
    expect(run(home, 'node', file)).toBe('function alpExample source.alp\n');

  const print = (entry: string) => run(home, 'node', '-p', `JSON.stringify(${entry})`);
  expect(print("require('alp-playground/grammar.json')")).toBe(
    print("require('alp-playground/grammar').default"),
  );
  expect(readdirSync(join(home, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual([
    'alp-playground',
  ]);
});
