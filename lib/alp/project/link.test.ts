import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createAnalyzer } from '../analyzer';

// Few ids in few files, so that an edit often makes or ends a repeat, a cycle, or an id that hides another.
const id = fc.constantFrom('one', 'two', 'twa', 'six');
const reference = fc
  .tuple(fc.constantFrom('', '', '', 'api::', 'web::'), id, fc.constantFrom('', '', ' | uses'))
  .map((parts) => `-> ${parts.join('')}`);
const block = fc
  .tuple(id, reference, reference)
  .chain(([name, first, second]) =>
    fc.constantFrom(
      `@task ${name}\n  status: [~]\n  depends_on:\n    - ${first}\n    - ${second}\n`,
      `@task ${name}\n  status: [ ]\n  owner: ${first}\n  blocks:\n    - ${second}\n`,
      `@task ${name}\n  name: "\${ 1 + 1 }"\n  depends_on:\n    - ${first}\n`,
      `@task\n  depends_on:\n    - ${first}\n`,
      `@agent ${name}\n`,
      `@feature ${name}\n`,
      `@dependency ${name}\n  from: ${first}\n  to: ${second}\n`,
    ),
  );
const text = fc.array(block, { maxLength: 3 }).map((blocks) => blocks.join('\n'));

const workspace = (...members) =>
  `@workspace all\n  projects:\n${members.map((name) => `    - { path: "${name}", id: ${name} }\n`).join('')}`;
const PATHS = ['.alp/a.alp', 'api/.alp/a.alp', 'api/.alp/b.alp', 'api/.alp/c.alp', 'web/.alp/a.alp'];
const START = {
  '.alp/workspace.alp': workspace('api', 'web'),
  'api/.alp/project.alp': '@project api\n',
  'web/.alp/project.alp': '@project web\n',
};
const edit = fc.oneof(
  { weight: 8, arbitrary: fc.tuple(fc.constantFrom(...PATHS), text) },
  fc.constantFrom(
    ['api/.alp/.alpignore', 'b.alp\n'],
    ['api/.alp/.alpignore', ''],
    ['.alp/workspace.alp', workspace('web', 'api')],
    ['.alp/workspace.alp', workspace('api')],
    ['.alp/workspace.alp', workspace('api', 'web')],
  ),
);

function describe({ diagnostics, model: { objects, projects, order } }) {
  // By identity, since an object that has been replaced keeps the index that it had.
  const placeOf = (object) => object && objects.indexOf(object);
  return {
    diagnostics,
    order,
    objects: objects.map(({ index, references }) => [index, references.map(({ target }) => placeOf(target))]),
    projects: projects.map((project) => [
      project.objects.map(placeOf),
      Object.fromEntries([...project.byId].map(([key, namesakes]) => [key, namesakes.map(placeOf)])),
    ]),
  };
}

it('links and orders after any edits as it does afresh', () => {
  const codes = new Set();
  fc.assert(
    fc.property(fc.array(edit, { minLength: 16, maxLength: 16 }), (edits) => {
      const analyzer = createAnalyzer();
      const files = { ...START };
      for (const [path, content] of edits) {
        files[path] = content;
        const fresh = describe(createAnalyzer().analyze({ files }));
        expect(describe(analyzer.analyze({ files }))).toEqual(fresh);
        for (const { code } of fresh.diagnostics) codes.add(code);
      }
    }),
    { seed: 80, numRuns: 80 },
  );
  expect([...codes]).toEqual(
    expect.arrayContaining([
      'ambiguous-reference',
      'dangling-reference',
      'dependency-cycle',
      'duplicate-id',
      'started-too-early',
      'unknown-project',
      'wrong-reference-type',
    ]),
  );
});
