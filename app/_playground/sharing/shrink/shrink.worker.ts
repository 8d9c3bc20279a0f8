import { expose } from 'comlink';
import { Analyzer, type Settings } from '../../../../lib/analysis';
import type { Diagnostic, Files } from '../../../../lib/core';
import { createDiagnosticShrinker, type TreeShrinker } from '../../../../lib/share';

const TIME_SLICE_MS = 80;

let shrinking: TreeShrinker<Diagnostic> | undefined;

const shrinker = {
  async start(files: Files, settings: Settings, target: Diagnostic): Promise<void> {
    const analyzer = new Analyzer();
    await analyzer.prepare(Object.keys(files), settings.profile);
    const diagnose = (tree: Files) => analyzer.analyze({ files: tree, ...settings }).diagnostics;
    shrinking = createDiagnosticShrinker(files, target, diagnose);
  },
  advance() {
    const end = performance.now() + TIME_SLICE_MS;
    return shrinking?.advance(() => performance.now() < end);
  },
  result: () => shrinking?.result(),
};

export type Shrinker = typeof shrinker;
expose(shrinker);
