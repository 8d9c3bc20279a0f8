import { expose } from 'comlink';
import { Analyzer, type Settings } from '../../../../lib/analysis';
import type { Diagnostic, Files } from '../../../../lib/core';
import { Shrinking } from '../../../../lib/share';

const SLICE = 80;

let shrinking: Shrinking | undefined;

const shrinker = {
  async start(files: Files, settings: Settings, target: Diagnostic): Promise<void> {
    const analyzer = new Analyzer();
    await analyzer.prepare(Object.keys(files));
    shrinking = new Shrinking(
      files,
      target,
      (tree) => analyzer.analyze({ files: tree, ...settings }).diagnostics,
    );
  },
  advance() {
    const end = performance.now() + SLICE;
    return shrinking?.advance(() => performance.now() < end);
  },
  result: () => shrinking?.result(),
};

export type Shrinker = typeof shrinker;
expose(shrinker);
