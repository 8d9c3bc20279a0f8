import assert from 'node:assert/strict';
import fc from 'fast-check';
import { findTarget, getIndex } from '../alp/project/queries';
import { getChildNodes } from '../alp/syntax/walk';
import { createAnalyzer } from '../analysis/analyze';

/** What people type that changes how the lines around it are read. */
const INSERTIONS = [
  ...[
    '',
    '',
    '',
    'x',
    ' ',
    '  ',
    '\t',
    '\n',
    '\n\n',
    '\r\n',
    '\r',
    '\uFEFF',
    '\u00A0',
    '\0',
    '#',
    ' // note',
  ],
  ...['"', "'", '“', '\\', '[', ']', '{', '}', '${', '${ 1 + ', ': ', '-', '- ', '-> ', '@', '!', '|'],
  ...[
    '\n  note: "open',
    '\n  note: |',
    '\n  note: |\n    text\n',
    '\n  note: |\n  \ttext\n\t// text\n',
    '\n  tags: {',
  ],
  ...[
    '\n@',
    '\n@task',
    '\n@task extra\n',
    '\n@accept\n  - [ ] Done\n',
    '\n  @task inner\n',
    '\n---\n',
    '\n-\n',
  ],
  ...[
    '\n!if: false\n',
    '\n!assert: false\n',
    '\n!alp-version: 8.0.0\n',
    '\n!alp-version: 99.0.0\n',
    '\n!import: "b.alp"\n',
  ],
  ...[
    '\n  status: [!]',
    '\n  stats: [x]',
    '\n  ownr: -> nobody',
    '\n  name: [WIP]',
    '\n// allow: unknown-field\n',
  ],
];

/** An edit for any text: a place, a distance from there, how much to delete, and what to type. */
export const textEdit = fc.record({
  // Most edits are near a marker or the end of a line, where they join, split or swallow blocks.
  near: fc.constantFrom('\n@', '\n@', '\n', '\n', ''),
  place: fc.nat(),
  distance: fc.constantFrom(0, 0, 0, -1, 1, 2),
  length: fc.constantFrom(0, 0, 0, 1, 1, 2, 8, 60),
  text: fc.constantFrom(...INSERTIONS),
});

export function applyEdit(source, { near, place, distance, length, text }) {
  const from = place % (source.length + 1);
  const found = source.indexOf(near, from);
  const start = Math.max(0, (found === -1 ? [0, source.length][place % 2] : found) + distance);
  return source.slice(0, start) + text + source.slice(start + length);
}

/** All that later steps read from an analysis, as text. A node is written with its number in its tree. */
function dump({ diagnostics, objects, model }) {
  const numbers = new Map();
  const visit = (node) => {
    numbers.set(node, numbers.size);
    for (const child of getChildNodes(node)) visit(child);
  };
  const files = [...model.files.values()].map(({ tree, lines }) => {
    visit(tree);
    return [tree, Array.from({ length: lines.lineCount }, (_, line) => lines.lineSpan(line + 1).start)];
  });
  const place = (node) => [numbers.get(node), node.start, node.end];
  const links = model.objects.map((object) => [
    getIndex(model, object),
    place(object.node),
    object.parent && getIndex(model, object.parent),
    object.proposals?.map(({ at }) => [at.start, at.end]),
    object.references.map((reference) => [
      { ...reference, node: place(reference.node) },
      model.objects.indexOf(findTarget(model, object, reference)),
    ]),
  ]);
  return JSON.stringify({
    diagnostics,
    objects,
    files,
    links,
    order: { ...model.order, declared: undefined },
  });
}

/** Gives each version of a file to one analyzer in turn, and throws unless every result is that of a new analyzer. */
export function checkVersions(files, path, versions, profile) {
  const analyzer = createAnalyzer();
  const inputs = [files[path], ...versions].map((text) => ({ files: { ...files, [path]: text }, profile }));
  // They are read only at the end, which also shows that no analysis changes an earlier one.
  const analyses = inputs.map((input) => analyzer.analyze(input));
  const expected = new Map();
  for (const [index, input] of inputs.entries()) {
    const text = input.files[path];
    if (!expected.has(text)) expected.set(text, dump(createAnalyzer().analyze(input)));
    const [cached, cold] = [dump(analyses[index]), expected.get(text)];
    if (cached !== cold)
      assert.deepEqual(JSON.parse(cached), JSON.parse(cold), 'The cache changes the result.');
  }
  return analyses;
}

/** The text after each edit in turn, and then back again, as undoing them gives it. */
export function listVersions(source, edits) {
  const versions = [source];
  for (const edit of edits) versions.push(applyEdit(versions.at(-1), edit));
  return [...versions.slice(1), ...versions.slice(0, -1).reverse()];
}
