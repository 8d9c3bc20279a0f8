// Builds dist/ and out/. With --if-changed, does nothing when they were built from these very sources:
// npm runs `prepare` at every install and pack, and twice for a git URL.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { filesUnder } from './files.mjs';
import { install } from './install.mjs';
import { fail, npm, ROOT, STAMP } from './run.mjs';

const FOLDERS = ['app', 'lib', 'docs', 'fixtures', 'public', 'scripts'];
// The README's table of docs is the manual's table of contents.
const FILES = ['README.md', 'package.json', 'package-lock.json', 'next.config.js', 'tsconfig.json'];
const VARIABLES = /^(NEXT_PUBLIC_|ALP_|BASE_PATH$)/;
// pre-commit installs the package into an environment of this name. Its hooks need the commands, and not the site.
const IS_FOR_HOOKS = basename(process.env.NODE_VIRTUAL_ENV ?? '').startsWith('node_env-');

/** The live parsers' bundles and the reports that the build is given. A bad one fails here, before the long steps. */
async function readOutsideInputs() {
  if (!process.env.ALP_PARSERS && !process.env.ALP_REPORTS) return [];
  // This needs the packages that `install` may only just have installed.
  const { loadSource } = await import('./bundle.mjs');
  const { bundleLiveParser, readLiveParsers, readSiteReports } = await loadSource(
    "export * from './app/_build/live-parsers'; export * from './app/_build/reports';",
  );
  return [await Promise.all(readLiveParsers().map(bundleLiveParser)), readSiteReports()];
}

function fingerprint(outside) {
  const hash = createHash('sha256').update(JSON.stringify(outside));
  for (const file of [...FOLDERS, ...FILES].flatMap((path) => filesUnder(ROOT, path))) {
    hash.update(`\0${file}\0`).update(readFileSync(join(ROOT, file)));
  }
  const variables = Object.entries(process.env).filter(([name]) => VARIABLES.test(name));
  return hash.update(JSON.stringify(variables.sort())).digest('hex');
}

function isCurrent(sources) {
  const outputs = [STAMP, join(ROOT, 'dist/index.js'), join(ROOT, 'out/index.html')];
  return outputs.every(existsSync) && readFileSync(STAMP, 'utf8') === sources;
}

async function buildAll() {
  const sources = fingerprint(await readOutsideInputs().catch((error) => fail(error.message)));
  if (!(process.argv.includes('--if-changed') && isCurrent(sources))) {
    rmSync(STAMP, { force: true });
    npm(['run', 'build:package']);
    npm(['run', 'build:site'], { NEXT_TELEMETRY_DISABLED: '1' });
    writeFileSync(STAMP, sources);
  }
}

install();
if (IS_FOR_HOOKS) {
  const { bundleCommands } = await import('./bundle.mjs');
  await bundleCommands(join(ROOT, 'dist'));
} else await buildAll();
