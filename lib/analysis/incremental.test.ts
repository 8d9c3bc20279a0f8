import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { getOrigin } from '../alp/syntax/shift';
import { lines, project } from '../testing/analysis';
import { fixtureTrees } from '../testing/corpus';
import { checkVersions, listVersions, textEdit } from '../testing/edit-sequences';
import { createAnalyzer } from './analyze';

const PATH = '.alp/features/a.alp';
const RUNS = Number(process.env.RUNS ?? 150);

describe('a cached analysis equals a cold one', () => {
  const blocks = fixtureTrees()
    .flatMap(([, files]) => Object.entries(files))
    .flatMap(([path, text]) =>
      path.endsWith('.alp') && typeof text === 'string' ? text.split(/(?<=\n)(?=@)/) : [],
    )
    .filter((block) => block.length < 600 && block.endsWith('\n'));

  it('after any typing among the blocks of the fixtures, and after undoing it', () => {
    const property = fc.property(
      fc.array(fc.constantFrom(...blocks), { minLength: 3, maxLength: 7 }),
      fc.constantFrom('\n', '\n', '\r\n'),
      fc.array(textEdit, { minLength: 4, maxLength: 4 }),
      fc.constantFrom('default', 'strict', 'portable'),
      (parts, lineEnd, edits, profile) => {
        const text = parts.join('').replace(/\r?\n/g, lineEnd);
        checkVersions(project({ 'features/a.alp': text }), PATH, listVersions(text, edits), profile);
      },
    );
    fc.assert(property, { seed: Number(process.env.SEED ?? 22), numRuns: RUNS });
  }, 600000);
});
