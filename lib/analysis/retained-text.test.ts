import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { project, task } from '../testing/analysis';
import { createAnalyzer } from './analyze';

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

function measureHeap() {
  collect();
  return process.memoryUsage().heapUsed;
}

const EDITS = 40;
const PADDING = 1_000_000;

// V8 keeps the whole of a text alive for as long as any slice of 13 characters or more is.
it.each([
  ['a comment', '  // a comment of some length'],
  ['a syntax error', '  description "a text of some length'],
  ['text that is read again', '  description: [a text of some length]'],
  ['a fix that moves lines', '  @feature an-id-of-some-length\n    name: a name of some length'],
  [
    'what the official parser misreads',
    '  description: a text of some length // and a comment of some length',
  ],
])('keeps no old version of a file for each block that gets %s', (_, line) => {
  const blocks = Array.from({ length: EDITS }, (_, index) => task(`t${index}`));
  const analyzer = createAnalyzer();
  const analyze = () => {
    const text = `${blocks.join('')}${task('last', `  // ${'x'.repeat(PADDING)}`)}`;
    analyzer.analyze({ files: project({ 'features/a.alp': text }), profile: 'portable' });
  };
  analyze();
  const before = measureHeap();
  for (const index of blocks.keys()) {
    blocks[index] += `${line}\n`;
    analyze();
  }
  expect((measureHeap() - before) / PADDING).toBeLessThan(EDITS / 4);
  analyze();
});
