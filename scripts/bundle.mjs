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

/** The library, for Node and browsers alike. */
export function bundleLibrary(outdir) {
  return build({ ...COMMON, entryPoints: ['lib/index.ts'], outdir, platform: 'browser', splitting: true });
}

export function bundleCommands(outdir) {
  const entryPoints = ['lib/cli/bin/*.ts', 'lib/cli/parsers/module-host.ts'];
  return build({ ...FOR_NODE, entryPoints, entryNames: '[name]', outdir });
}

/** The library's types, as one file that imports nothing. */
export async function bundleDeclarations(outdir) {
  const plugins = [dts({ compilerOptions: { incremental: false } })];
  const bundle = await rollup({ input: join(ROOT, 'lib/index.ts'), plugins });
  const [{ imports }] = (await bundle.write({ dir: outdir })).output;
  if (imports.length > 0) fail(`The library needs the types of ${imports}, which users do not install.`);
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
  writeFileSync(join(outdir, 'THIRD-PARTY-NOTICES.txt'), notices.join('\n\n'));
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
