import fc from 'fast-check';
import { PROJECT } from './analysis';

const PRIORITIES = ['critical', 'high', 'medium', 'low'];
const STATUSES = ['[ ]', '[~]', '[x]', '[-]', '[!] No keys yet', '"[ ]"'];
const NAMES = [
  'Plain words',
  '"Quoted: 🌱"',
  "'It\\'s single'",
  '[WIP] Draft',
  '"In ${ project.name }"',
  '1.10',
  'café  au lait',
];
const EXTRAS = [
  '  // a comment',
  '',
  '  estimated_time:   4h   // spaced out',
  '  description: |\n    First line\n\n\n      deeper // not a comment\n    @not-a-block',
  '  tags: [a, "b c"]',
  '  verify:\n    - npm run test:api\n    - type: lint\n      command: "lint ."',
  '  @accept\n    - [x] It works\n    - [ ] It is fast',
  '  !timeout: 30m',
  '  !if: priority != "low"',
  '  notes:\n    inner: { a: 1, b: ["x"] }\n    list:\n      - one  \n      - key: value',
];

const taskArbitrary = fc.record({
  name: fc.constantFrom(...NAMES),
  status: fc.constantFrom(...STATUSES),
  priority: fc.constantFrom(...PRIORITIES),
  isInline: fc.boolean(),
  hasOwner: fc.boolean(),
  needs: fc.array(fc.tuple(fc.nat(), fc.constantFrom('', ' | blocks', ' | requires', ' | uses')), {
    maxLength: 3,
  }),
  extras: fc.subarray(EXTRAS, { maxLength: 4 }),
  file: fc.constantFrom('alpha', 'beta', 'gamma'),
  after: fc.constantFrom('\n', '\n\n', '\n\n---\n\n', '\n\n\n\n'),
});

function taskText({ name, status, priority, isInline, hasOwner, needs, extras, after }, index) {
  // Only earlier tasks are needed, so there is no cycle.
  const items =
    index === 0 ? [] : needs.map(([pick, qualifier]) => `    - -> task-${pick % index}${qualifier}`);
  return (
    [
      isInline ? `@task task-${index}` : `@task\n  id: task-${index}`,
      `  name: ${name}`,
      `  status: ${status}`,
      `  priority: ${priority}`,
      ...(hasOwner ? ['  owner: -> agent-main'] : []),
      ...(items.length > 0 ? ['  depends_on:', ...items] : []),
      ...extras,
    ].join('\n') + after
  );
}

/** Trees with no error under the default profile, written untidily and in many styles, with LF line ends. */
export const projectArbitrary = fc.array(taskArbitrary, { minLength: 1, maxLength: 12 }).map((tasks) => {
  const files = {
    '.alp/project.alp': `!alp-version: 80.0.0\n\n${PROJECT}`,
    '.alp/agents.alp':
      '@agent agent-main\n  name: Main\n  role: fullstack\n  responsibilities: [All]\n  permissions: [read]\n',
  };
  for (const [index, task] of tasks.entries()) {
    const path = `.alp/features/${task.file}.alp`;
    files[path] = (files[path] ?? '') + taskText(task, index);
  }
  return files;
});

export const PIECES = [
  ...[
    '\n',
    '\n',
    '\n  ',
    '\n  ',
    '\n    ',
    '\n      ',
    '\n   ',
    '\n\t',
    '\r\n',
    '\r',
    ' ',
    ' ',
    '\u00A0',
    '\uFEFF',
    '\0',
  ],
  ...[
    '@task',
    '@task a',
    '@accept',
    '@macro m',
    '@',
    'id: ',
    'key:',
    'tags: ',
    'template:',
    'status: ',
    'iterate_over: ',
  ],
  ...[
    '- ',
    '-',
    '-> ',
    'a',
    'b::c',
    ':',
    ',',
    '"',
    "'",
    '\\',
    '[',
    ']',
    '{',
    '}',
    '[x]',
    '[!]',
    '|',
    '>',
    '---',
    '#',
    '=',
  ],
  ...[
    ' // c',
    '//',
    '${',
    '${ a }',
    '!if: ',
    '!import: ',
    ' !integrity: ',
    '!',
    '1',
    '😀',
    '\uD83D',
    '__proto__',
  ],
];

/** Text made of the pieces that matter to the syntax, in any order. */
export const troublesomeText = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 40, size: 'max' })
  .map((pieces) => pieces.join(''));

/** A generated project with a few random typing mistakes. */
export const damagedProjectArbitrary = fc
  .tuple(
    projectArbitrary,
    fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat(3), fc.constantFrom('', ...PIECES)), {
      minLength: 1,
      maxLength: 4,
    }),
  )
  .map(([clean, typos]) => {
    const files = { ...clean };
    const paths = Object.keys(files);
    for (const [pick, place, removed, inserted] of typos) {
      const path = paths[pick % paths.length];
      const at = place % (files[path].length + 1);
      files[path] = files[path].slice(0, at) + inserted + files[path].slice(at + removed);
    }
    return files;
  });

const TEXT_LINES = [
  'Plain words',
  'key: value',
  'owner: ann',
  '- item',
  '# heading',
  '// note',
  '@task x',
  '',
  'a:b',
];
const KEYS = ['alpha', 'beta', 'gamma', 'delta'];
const under = (lines) => lines.map((line) => line && `  ${line}`);

/** Text of several lines, the first of which is at the margin. */
const textArbitrary = (indents) =>
  fc
    .tuple(
      fc.constantFrom(...TEXT_LINES.filter(Boolean)),
      fc.array(fc.tuple(fc.constantFrom(...indents), fc.constantFrom(...TEXT_LINES)), { maxLength: 3 }),
    )
    .map(([first, rest]) => [
      ' |',
      ...under([first, ...rest.map(([indent, line]) => line && indent + line)]),
    ]);

/**
 * A valid file of maps, lists and text nested in each other. `isPlain` leaves out what indentation makes
 * ambiguous: keys with nothing under them, and text with indentation of its own.
 */
export function nestedFileArbitrary(isPlain) {
  // A value is the rest of its own line, and then the lines under it.
  const leaf = fc.oneof(
    fc.constantFrom([' 1'], [' word'], [' [a, b]'], [' { a: 1,', '  b: 2 }'], [' 2', '// a comment']),
    textArbitrary(isPlain ? [''] : ['', '', ' ', '  ', '    ', '\t']),
  );
  const entries = (value) =>
    fc
      .array(isPlain ? value : fc.oneof({ arbitrary: value, weight: 7 }, fc.constant([''])), {
        minLength: 1,
        maxLength: 3,
      })
      .map((values) => values.flatMap(([rest, ...lines], index) => [`${KEYS[index]}:${rest}`, ...lines]));
  const valueAt = (depth) => {
    if (depth === 0) return leaf;
    const map = entries(valueAt(depth - 1));
    const item = fc.oneof(
      leaf.map(([rest, ...lines]) => [`-${rest}`, ...lines]),
      map.map(([first, ...lines]) => [`- ${first}`, ...under(lines)]),
    );
    const list = fc.array(item, { minLength: 1, maxLength: 3 }).map((items) => items.flat());
    return fc.oneof(leaf, ...[map, list].map((lines) => lines.map((inner) => ['', ...under(inner)])));
  };
  return fc
    .array(entries(valueAt(3)), { minLength: 1, maxLength: 3 })
    .map((blocks) =>
      blocks.map((lines, index) => `@settings s${index}\n${under(lines).join('\n')}\n`).join('\n'),
    );
}
