import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { FUNCTIONS, METHODS } from '../../alp/alpel/library';
import { MUTATIONS } from '../../hunt/generate/mutations';
import { fixtureTrees } from '../corpus';
import { readFolder } from '../disk';
import { PIECES } from '../generated-projects';

const WORDS = [
  ...['(', ')', '.', ' + ', ' * ', ' / ', ' % ', ' == ', ' < ', ' && ', ' || ', ' ? ', ' => ', ' in '],
  ...['null', 'true', '0', '-1', '1e308', '0.5', '""', '[]', '{}', 'item', 'env', 'project', 'constructor'],
  ...['&a ', '*a', '<<: ', '!!binary ', '? ', '## ', '```', '2026-02-30', '**/', '../', '%2B', '\\u', '\0'],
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

/** Fixtures after a few mutations each. */
export function mutants() {
  const links = Object.entries(readFolder('fixtures/links')).map((file) => Object.fromEntries([file]));
  const lessons = readdirSync('fixtures/lessons', { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => readFolder(`fixtures/lessons/${name}/solution`));
  const trees = [...fixtureTrees().map(([, files]) => files), ...lessons, ...links].filter(
    (files) => Object.keys(files).length > 0,
  );
  const choices = fc.record({
    mutate: fc.constantFrom(...MUTATIONS),
    donor: fc.constantFrom(...trees.flatMap(Object.values)),
    file: fc.nat(),
    at: fc.nat(),
    from: fc.nat(),
    size: fc.nat(3),
    piece,
  });
  return fc.noBias(
    fc
      .tuple(fc.constantFrom(...trees), fc.array(choices, { minLength: 1, maxLength: 6 }))
      .map(([tree, steps]) => {
        const files = { ...tree };
        for (const step of steps) {
          const paths = Object.keys(files);
          const path = paths[step.file % paths.length];
          files[path] = step.mutate(files[path], step);
        }
        return files;
      }),
  );
}
