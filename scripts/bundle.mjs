import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { fail, ROOT } from './run.mjs';

const COMMON = { absWorkingDir: ROOT, bundle: true, format: 'esm', target: 'es2022', metafile: true };

const FOR_NODE = {
  ...COMMON,
  platform: 'node',
  // An ES module has no `__filename`, which write-file-atomic mixes into the names of its temporary files.
  define: { __filename: 'import.meta.url' },
  // CommonJS dependencies `require` Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);",
  },
};

/** The entries that a site's configuration loads. Each has only a default export. */
const PLUGINS = ['lib/plugins/markdown-it.ts', 'lib/plugins/remark.ts', 'lib/plugins/grammar.ts'];
const ENTRIES = ['lib/index.ts', ...PLUGINS];
const FOR_ANY_HOST = { ...COMMON, platform: 'browser', entryNames: '[name]' };

/** The library and the plugins, for Node and browsers alike. */
export function bundleLibrary(outdir) {
  return build({ ...FOR_ANY_HOST, entryPoints: ENTRIES, outdir, splitting: true });
}

/** The plugins again, for configurations that use `require`, with or without `.default`. */
export function bundleCommonJsPlugins(outdir) {
  const js =
    "module.exports = Object.defineProperty(module.exports.default, 'default', { value: module.exports.default });";
  const asCommonJs = { format: 'cjs', outExtension: { '.js': '.cjs' }, footer: { js } };
  return build({ ...FOR_ANY_HOST, ...asCommonJs, entryPoints: PLUGINS, outdir });
}

/** The grammar as editors take it. */
export async function writeGrammar(outdir) {
  const { grammar } = await loadSource("export { default as grammar } from './lib/plugins/grammar';");
  writeFileSync(join(outdir, 'alp.tmLanguage.json'), `${JSON.stringify(grammar, null, 2)}\n`);
}

export async function writeSettingsSchema(outdir) {
  const { buildSettingsSchema } = await loadSource("export { buildSettingsSchema } from './lib/settings';");
  writeFileSync(
    join(outdir, 'alp-playground.schema.json'),
    `${JSON.stringify(buildSettingsSchema(), null, 2)}\n`,
  );
}

export function bundleCommands(outdir) {
  const server = { in: 'lib/cli/lsp/index.ts', out: 'language-server' };
  const entryPoints = ['lib/cli/bin/*.ts', 'lib/cli/parsers/module-host.ts', server];
  return build({ ...FOR_NODE, entryPoints, entryNames: '[name]', outdir });
}

/** The two programs of the VS Code extension: its client, which VS Code loads with `require`, and the server. */
export function bundleExtension(outdir) {
  const client = { format: 'cjs', platform: 'node', external: ['vscode'] };
  const contents = "import { startServer } from './lib/cli/lsp';\nstartServer();";
  return Promise.all([
    build({ ...COMMON, ...client, entryPoints: ['editors/vscode/src/extension.ts'], outdir }),
    build({ ...FOR_NODE, stdin: { contents, resolveDir: ROOT }, outfile: join(outdir, 'server.mjs') }),
  ]);
}

/** The types of each entry, as one file that imports nothing. */
export async function bundleDeclarations(outdir) {
  const plugins = [dts({ compilerOptions: { incremental: false } })];
  for (const source of ENTRIES) {
    const bundle = await rollup({ input: join(ROOT, source), plugins });
    const [{ name, code, imports }] = (await bundle.write({ dir: outdir })).output;
    if (imports.length > 0) fail(`${source} needs the types of ${imports}, which users do not install.`);
    if (PLUGINS.includes(source)) {
      const forRequire = code.replace(/^export \{ (\w+) as default \};$/m, 'export = $1;');
      writeFileSync(join(outdir, `${name}.d.cts`), forRequire);
    }
  }
}

/** As one file, because npm drops `.gitignore` files from a package, along with whatever they match. */
export async function archiveSuite(outdir) {
  const { packSuite } = await loadSource("export * from './app/_build/suite';");
  writeFileSync(join(outdir, 'suite.json'), JSON.stringify(packSuite(ROOT)));
}

/** The notices that the bundled packages' licences ask to travel with their code. */
export function writeNotices(outdir, builds) {
  const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const folders = new Set(
    inputs.flatMap((input) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []),
  );
  const notices = [...folders].sort().flatMap((folder) =>
    readdirSync(join(ROOT, folder))
      .filter((name) => /^licen[cs]e/i.test(name))
      .map(
        (name) => `${folder.replace(/^.*node_modules\//, '')}\n\n${readFileSync(join(ROOT, folder, name))}`,
      ),
  );
  // The extension's client and server each have their own copy of some packages.
  writeFileSync(join(outdir, 'THIRD-PARTY-NOTICES.txt'), [...new Set(notices)].join('\n\n'));
}

/** Imports a module that imports the TypeScript sources, bundled as the commands are. */
export async function loadSource(contents) {
  const folder = mkdtempSync(join(tmpdir(), 'alp-source-'));
  const outfile = join(folder, 'bundle.mjs');
  // esbuild cannot be bundled, and cannot be found by name from a temporary folder.
  const esbuild = pathToFileURL(createRequire(import.meta.url).resolve('esbuild')).href;
  const unbundled = { alias: { esbuild }, external: ['file:*'] };
  await build({ ...FOR_NODE, ...unbundled, stdin: { contents, resolveDir: ROOT }, outfile });
  return import(pathToFileURL(outfile)).finally(() => rmSync(folder, { recursive: true }));
}
