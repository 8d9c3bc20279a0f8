import fc from 'fast-check';
import { FUNCTIONS, METHODS } from '../../alp/alpel/library';
import { MUTATIONS } from '../../hunt/generate/mutations';
import { PIECES } from '../generated-projects';
import { mutateJson } from './mutate-json';
import { listSeeds } from './seeds';

const WORDS = [
  ...['(', ')', '.', ' + ', ' * ', ' / ', ' % ', ' == ', ' < ', ' && ', ' || ', ' ? ', ' => ', ' in '],
  ...['null', 'true', '0', '-1', '1e308', '0.5', '""', '[]', '{}', 'item', 'env', 'project', 'constructor'],
  ...['&a ', '*a', '<<: ', '!!binary ', '? ', '## ', '```', '2026-02-30', '**/', '../', '%2B', '\\u', '\0'],
  ...['> ', '~~~', '<!--', '-->', '{/*', '<div>', '::', ' group=g', ' file=', '=0', '=99', '\u001B'],
  ...['// allow: ', '// allow: missing-fields, unknown-field', 'Phase 2', ' line 3', '"__proto__": 1, '],
];

const operand = fc.constantFrom(
  ...WORDS.slice(13, 26),
  '"a😀"',
  '[1, "b"]',
  'x => x',
  '"2026-01-31T00:00:00Z"',
);
const operands = fc.array(operand, { maxLength: 3 }).map((list) => `(${list.join(', ')})`);
const call = fc.oneof(
  fc.tuple(fc.constantFrom(...FUNCTIONS.keys()), operands),
  fc.tuple(operand, fc.constant('.'), fc.constantFrom(...METHODS.keys()), operands),
);
const piece = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom(...PIECES, ...WORDS) },
  call.map((parts) => `"\${ ${parts.join('')} }"`),
);

/** Seeds after a few mutations each. Half are fixtures, and the features share the other half. */
export function mutants() {
  const { trees, features } = listSeeds();
  const choices = fc.record({
    mutate: fc.constantFrom(...MUTATIONS),
    donor: fc.constantFrom(...trees.flatMap(Object.values)),
    // A feature's own input is the last file of its tree.
    file: fc.oneof(fc.nat(), fc.constant(-1)),
    at: fc.nat(),
    from: fc.nat(),
    size: fc.nat(3),
    piece,
    keepsJson: fc.boolean(),
  });
  const mutate = (seeds, maxLength) =>
    fc
      .tuple(fc.constantFrom(...seeds), fc.array(choices, { minLength: 1, maxLength }))
      .map(([seed, steps]) => {
        const files = { ...seed };
        for (const step of steps) {
          const paths = Object.keys(files);
          const path = paths.at(step.file % paths.length);
          files[path] = (step.keepsJson && mutateJson(files[path], step)) || step.mutate(files[path], step);
        }
        return files;
      });
  // Most features stop at an error, so their seeds change less.
  return fc.noBias(
    fc.oneof(
      { weight: features.length, arbitrary: mutate(trees, 6) },
      ...features.map((seeds) => mutate(seeds, 3)),
    ),
  );
}
