import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFolder } from '../disk';
import { campaign } from './campaign';
import { INVARIANTS } from './invariants';
import { mutants } from './mutants';

function findings(inputs, invariants, trees) {
  const found = [];
  campaign({
    inputs,
    invariants,
    seed: 9,
    isOver: (tried) => tried >= trees,
    report: (one) => found.push(one),
  });
  return found;
}

test.each(Object.entries(readFolder('fixtures/fuzz')))('the finding %s stays fixed', (_, json) => {
  for (const invariant of Object.values(INVARIANTS)) expect(() => invariant(JSON.parse(json))).not.toThrow();
});

test('a short campaign finds nothing', { tags: ['slow'] }, () => {
  expect(findings(mutants(), INVARIANTS, 200)).toEqual([]);
});

test('a campaign reports a kind of failure once, with the least input that shows it', () => {
  const inputs = fc.nat().map((number) => ({ 'a.alp': 'fine\n', 'b.alp': `one\nt${number}w!o\nthree\n` }));
  const calm = (files) => {
    if (files['b.alp']?.includes('!')) throw new Error(`Shouts in ${files['b.alp'].length} characters.`);
  };
  expect(findings(inputs, { calm }, 100)).toEqual([
    { invariant: 'calm', failure: 'Shouts in … characters.', files: { 'b.alp': '!' } },
  ]);
});
