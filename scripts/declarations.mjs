import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ts from 'typescript';
import { fail, ROOT } from './run.mjs';

function emit(outDir) {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const program = ts.createProgram([join(ROOT, 'lib/index.ts')], {
    ...ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT).options,
    noEmit: false,
    incremental: false,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: join(ROOT, 'lib'),
    outDir,
  });
  const emitted = new Map();
  const { diagnostics } = program.emit(undefined, (file, text) => emitted.set(resolve(file), text));
  if (diagnostics.length > 0) fail(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
  return emitted;
}

/** Writes the declarations that the entry reaches, with the full import paths that `nodenext` demands. */
export function writeDeclarations(outDir) {
  const emitted = emit(outDir);
  const reached = new Set([join(outDir, 'index.d.ts')]);
  for (const file of reached) {
    let text = emitted.get(file);
    for (const { fileName, pos } of ts.preProcessFile(text).importedFiles.sort((a, b) => b.pos - a.pos)) {
      const target = (ending) => join(dirname(file), `${fileName}${ending}.d.ts`);
      const ending = ['', '/index'].find((candidate) => emitted.has(target(candidate)));
      if (ending === undefined) fail(`${file} needs the types of ${fileName}, which users do not install.`);
      reached.add(target(ending));
      const end = text.indexOf(fileName, pos) + fileName.length;
      text = `${text.slice(0, end)}${ending}.js${text.slice(end)}`;
    }
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
}
