import { describe, expect, it } from 'vitest';
import { brief, fixed, lines, messages, run, task } from '../../testing/analysis';
import { parse } from './parse';
import { print } from './print';
import { getChildNodes } from './walk';

const outline = (node, source) => {
  const children = getChildNodes(node).map((child) => outline(child, source));
  return children.length > 0
    ? { [node.kind]: children }
    : `${node.kind} ${source.slice(node.start, node.end)}`;
};
const syntax = (text) => parse(text).diagnostics.map(brief);
/** The fields of `@settings s`, whose values no schema reads. */
const fields = (...body) => {
  const { _type, id, ...rest } = run(lines('@settings s', ...body)).objects[0];
  return rest;
};

describe('the tree', () => {
  it('has a node with a range for every part, and keeps comments', () => {
    const source = lines(
      '!alp-version: 80.0.0',
      '@task a // why',
      '  tags:',
      '    - 4h',
      '    - k: "${ 1 + n }"',
      '---',
    );
    const { tree } = parse(source);
    const sum = { Interpolation: [{ Binary: ['Literal 1', 'Name n'] }] };
    const items = [
      { ListItem: ['Duration 4h'] },
      { ListItem: [{ Map: [{ Property: [{ String: [sum] }] }] }] },
    ];
    expect(outline(tree, source)).toEqual({
      Document: [
        { Directive: ['Text 80.0.0'] },
        { Block: ['Text a', { Property: [{ List: items }] }] },
        'Separator ---',
      ],
    });
    expect(tree.trivia).toEqual([{ kind: 'Comment', start: 29, end: 35, text: '// why' }]);
  });

  it('places an expression in the file past escapes and margins', () => {
    for (const source of ['@t\n  k: "\\"\\n${ name }"', '@t\r\n  k: |\r\n    a \\${\r\n\r\n    ${ name }']) {
      const [{ expression }] = parse(source).tree.children[0].children[0].value.expressions;
      expect(source.slice(expression.start, expression.end)).toBe('name');
    }
  });

  it('lets a block go on after a directive at column 0', () => {
    expect(fields('!read-only', '  a: 1')).toEqual({ a: 1 });
  });
});

describe('values', () => {
  it.each([
    ['https://x.test/a//b // note', 'https://x.test/a//b'],
    ['echo "a // b" // note', 'echo "a // b"'],
    ["It's 5 // isn't it", "It's 5"],
    ['"${ \'a\' + "b" }"', 'ab'],
    ['"\\${x} \\\\${ 1 }"', '${x} \\1'],
    ['a \\${x}', 'a ${x}'],
    ['-0', '-0'],
    [`1${'0'.repeat(400)}`, `1${'0'.repeat(400)}`],
    ['high\u00A0', 'high'],
    ['[WIP] Fix [it]', '[WIP] Fix [it]'],
    ['{src,lib}/**', '{src,lib}/**'],
    ['[a[0], [b], "c,d",]', ['a[0]', ['b'], 'c,d']],
    ['{"a":1, s: [x], l: [{ b: null }] }', { a: 1, s: '[x]', l: [{ b: null }] }],
    ['{\n    a: 1, // one\n    b: [\n      2\n    ]\n  }', { a: 1, b: [2] }],
    ['| // note\n\n    a\t\n     \tb\n\n', '\na\n \tb'],
    ['\n    @scope/name: ^1.0.0\n    "a b": 1', { '@scope/name': '^1.0.0', 'a b': 1 }],
    ['\n    -   a: 1\n        b: 2\n    -\n      - c', [{ a: 1, b: 2 }, ['c']]],
  ])('%j', (typed, value) => {
    expect(syntax(`@settings s\n  k: ${typed}`)).toEqual([]);
    expect(fields(`  k: ${typed}`)).toEqual({ k: value });
  });

  it('keeps `__proto__` as a key like any other', () => {
    expect(JSON.stringify(fields('  k: { __proto__: [1] }', '  constructor: 2'))).toBe(
      '{"k":{"__proto__":[1]},"constructor":2}',
    );
  });
});

describe('one mistake is one error, and the rest is kept', () => {
  it.each([
    ['    a: 1\n    l:\n        - x', '2:1 error wrong-indentation', { a: 1, l: ['x'] }],
    ['\ta: 1\n\tl:\n\t\t- x', '2:1 error tab-indentation', { a: 1, l: ['x'] }],
    ['  \u00A0a: 1', '2:3 error invalid-indent-character', { a: 1 }],
    ['a: 1\nb: 2', '2:1 error wrong-indentation', { a: 1, b: 2 }],
    ['half typed', '2:1 error unexpected-line', {}],
    ['  l:\n  - a: 1\n    b: 2\n  - x', '3:1 error wrong-indentation', { l: [{ a: 1, b: 2 }, 'x'] }],
    ['   l:\n    - x', '2:1 error wrong-indentation', { l: ['x'] }],
    [' l:', '2:1 error wrong-indentation', { l: [] }],
    ['  l:\n    - x\n   a: 1', '4:1 error wrong-indentation', { l: ['x'], a: 1 }],
    ['  l:\n    - a: 1\n    b: 2', '4:1 error wrong-indentation', { l: [{ a: 1, b: 2 }] }],
    ['  l:\n    - a: 1\n     - b: 2', '4:1 error wrong-indentation', { l: [{ a: 1 }, { b: 2 }] }],
    ['  t: |\n  one\n  two', '3:1 error wrong-indentation', { t: 'one\ntwo' }],
    ['  t: |\n\tone\n\ttwo', '3:1 error tab-indentation', { t: 'one\ntwo' }],
    ['  t: one\n    Note: two\n    three: 3', '3:1 error wrapped-value', { t: 'one' }],
    ['  l: []\n    - x\n    - y', '3:1 error wrapped-value', { l: [] }],
    ['  t: "one\n    two"', '2:6 error unclosed-string', { t: 'one' }],
    ['  l: [\n    x,\n  ]', '2:6 error unclosed-list', { l: '[' }],
    ['  m: { a: 1\n    b: 2', '2:6 error unclosed-object', { m: '{ a: 1' }],
    ['  m: { a: 1\n    b: 2 }', '2:8 error invalid-inline-entry', { m: '{ a: 1' }],
    ['  l:\n    - x\n    a: 1\n    b: 2\n    - y', '4:5 error mixed-children', { l: ['x', 'y'] }],
    ['  l:\n    -> s', '3:5 error missing-dash', { l: ['-> s'] }],
    ['  a = 1', '2:3 error missing-colon', { a: '1' }],
    ['  due date: 1', '2:3 error invalid-key', {}],
    ['  t: >-\n    one', '2:6 error yaml-block-scalar', { t: 'one' }],
    ['  t: one\rtwo', '2:9 error stray-carriage-return', { t: 'one' }],
  ])('%j', (body, problem, kept) => {
    const text = lines('@settings s', body, '  last: 1');
    expect(syntax(text)).toEqual([problem]);
    expect(fields(body, '  last: 1')).toEqual({ ...kept, last: 1 });
    expect(print(parse(text).tree)).toBe(text);
  });

  it('reads the blocks after a lone dash at the margin, as when a separator is being typed', () => {
    const { tree, diagnostics } = parse(`${task('a')}-\n${task('b')}`);
    expect(diagnostics.map(brief)).toEqual(['5:1 error mixed-children']);
    expect(tree.children.map(({ inlineId }) => inlineId.value)).toEqual(['a', 'b']);
  });

  it('reads a snippet that is indented as a whole', () => {
    const text = `${task('a')}\n---\n${task('b', '  tags:', '    - x')}`;
    const indented = text.replace(/^(?=.)/gm, '    ');
    expect(syntax(indented)).toEqual(['1:1 error indented-outside-block']);
    expect(fixed(indented, 'indented-outside-block')).toBe(text);
  });

  it.each([
    ['```alp\n@task a\n  name: x\n```\n', 'Markdown fence', 2],
    ['~~~\r\n@task a\r\n  tags:\r\n    - x\r\n~~~\r\n', 'Markdown fence', 2],
    ['...\n@task a\n  … \n', 'lines left out', 2],
  ])('names what was copied along with an example: %j', (text, cause, times) => {
    const said = parse(text).diagnostics.map(({ message }) => message);
    expect(said).toEqual(Array(times).fill(expect.stringContaining(cause)));
  });

  it('places a block at the left margin, since no column is numbered 0', () => {
    expect(messages(task('a', '  @task b'))).toContainEqual(
      expect.stringContaining('Move it to the left margin.'),
    );
  });

  it('names CR line ends once', () => {
    const text = task('a').replaceAll('\n', '\r');
    expect(syntax(text)).toEqual(['1:8 error stray-carriage-return']);
    expect(fixed(text, 'stray-carriage-return')).toBe(task('a'));
  });

  it('reports separate mistakes separately', () => {
    expect(syntax(lines('@t', '   a: 1', '  b: "2', '\tc: 3'))).toEqual([
      '2:1 error wrong-indentation',
      '3:6 error unclosed-string',
      '4:1 error tab-indentation',
    ]);
  });
});

it('says what was expected, what was found and what to do', () => {
  expect(
    messages(task('a', '   tags: []', '  owner: ->ada', '  !asert: true', '  description: "Dig')),
  ).toEqual([
    '5:1 error wrong-indentation: Expected 2 spaces of indentation under `@task`, found 3. Indent each level by exactly two spaces.',
    '6:10 error invalid-reference: Expected a reference such as `-> id`, `-> project::id` or `-> id | qualifier`, found `->ada`. Write `-> ada`.',
    '7:3 error unknown-directive: Expected a known directive, found `!asert`. Did you mean `!assert`?',
    '8:16 error unclosed-string: Expected a closing `"`, found the end of the line. Close the string; for text of several lines, use `|`.',
  ]);
});

it('counts columns in UTF-16 units, past a byte order mark', () => {
  expect(syntax('\uFEFF@T\n  a: "😀" b')).toEqual([
    '1:1 warning byte-order-mark',
    '1:1 error invalid-block-type',
    '2:11 error text-after-string',
  ]);
});
