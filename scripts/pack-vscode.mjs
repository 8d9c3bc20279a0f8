// Packs the VS Code extension, into the file that is given or else alp-playground-VERSION.vsix.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join, resolve } from 'node:path';
import { install } from './install.mjs';
import { npm, ROOT } from './run.mjs';

const EXTENSION = join(ROOT, 'editors/vscode');
const COPIED = ['LICENSE', 'editors/vscode/README.md', 'editors/vscode/language-configuration.json'];

const readManifest = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

install();
install(EXTENSION);
npm(['run', 'typecheck', '--', '--project', EXTENSION]);

// These need the packages that `install` may only just have installed.
const { bundleExtension, loadSource, writeGrammar, writeNotices } = await import('./bundle.mjs');
const { createVSIX } = createRequire(join(EXTENSION, 'package.json'))('@vscode/vsce');

const { version } = readManifest(ROOT);
const dist = join(EXTENSION, 'dist');
rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);
writeFileSync(join(dist, 'package.json'), JSON.stringify({ ...readManifest(EXTENSION), version }, null, 2));
for (const path of COPIED) copyFileSync(join(ROOT, path), join(dist, basename(path)));
writeNotices(dist, await bundleExtension(dist));
await writeGrammar(dist);
const { fence } = await loadSource("export { default as fence } from './editors/vscode/src/fence-grammar';");
writeFileSync(join(dist, 'alp-fence.tmLanguage.json'), JSON.stringify(fence));

const packagePath = resolve(process.argv[2] ?? `alp-playground-${version}.vsix`);
await createVSIX({ cwd: dist, packagePath, dependencies: false, allowMissingRepository: true });
