import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from '../../alp/syntax/parse';
import { LineIndex } from '../../core/text/line-index';
import { ALL_CLOSED, ALL_OPEN, withFold } from './folds';
import { astJsonRows, astJsonText } from './json';
import { astRows } from './rows';

const TEXT = `// top
@task a
  tags: // why
    - x
    - 2
@task
  id: b
  name: "B"
`;

const rowsOf = (text, query = {}) =>
  astRows(parse(text).tree, new LineIndex(text), { folds: ALL_OPEN, first: 0, count: 1000, ...query });
const drawn = ({ rows }) =>
  rows.map(
    ({ depth, kind, name, detail }) => '  '.repeat(depth) + [kind, name, detail].filter(Boolean).join(' '),
  );
const cursor = (line, column) => ({ line, column, endLine: line, endColumn: column });

describe('astRows', () => {
  test('shows every node, with comments where they stand', () => {
    expect(drawn(rowsOf(TEXT))).toEqual([
      'Comment "// top"',
      'Block task a',
      '  InlineId',
      '    Text "a"',
      '  Property tags',
      '    Comment "// why"',
      '    List 2 items',
      '      ListItem',
      '        Text "x"',
      '      ListItem',
      '        Number 2',
      'Block task b',
      '  Property id',
      '    Text "b"',
      '  Property name',
      '    String "B"',
    ]);
  });

  test('gives CRLF text with a byte order mark the same rows', () => {
    expect(rowsOf(`\uFEFF${TEXT.replaceAll('\n', '\r\n')}`)).toEqual(rowsOf(TEXT));
  });

  test('a fold stays with its block when another is typed above it', () => {
    const folds = withFold(ALL_OPEN, rowsOf(TEXT).rows[11].key, false);
    const { rows } = rowsOf(`@task\n  id: new\n${TEXT}`, { folds });
    expect(rows.filter((row) => row.open === false).map((row) => row.detail)).toEqual(['b']);
  });

  test('opens the way to the node at the cursor, and nothing else', () => {
    const result = rowsOf(TEXT, { folds: ALL_CLOSED, reveal: cursor(8, 10) });
    expect(drawn(result)).toEqual([
      'Comment "// top"',
      'Block task a',
      'Block task b',
      '  Property id',
      '  Property name',
      '    String "B"',
    ]);
    expect(result.revealed).toEqual({ index: 5, key: result.rows[5].key });
    expect(result.rows[5]).toMatchObject({
      range: { line: 8, column: 9, endLine: 8, endColumn: 12 },
      parent: 4,
    });
  });

  test('any range under any folds is that range of the unfolded rows, less the hidden ones', () => {
    const all = rowsOf(TEXT).rows;
    const flips = fc.subarray(all.map((row) => row.key));
    fc.assert(
      fc.property(fc.boolean(), flips, fc.nat(15), fc.nat(6), (open, flipped, first, count) => {
        const folds = { open, except: Object.fromEntries(flipped.map((key) => [key, !open])) };
        const closed = all.filter(({ key }) => flipped.includes(key) === open);
        const shown = all
          .map((row) => row.key)
          .filter((key) => !closed.some((row) => key.startsWith(`${row.key}\n`)));
        const { total, rows } = rowsOf(TEXT, { folds, first, count });
        expect(total).toBe(shown.length);
        expect(rows.map((row) => row.key)).toEqual(shown.slice(first, first + count));
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('shows the parts of an expression', () => {
    expect(drawn(rowsOf('!if: a.b == 1\n')).slice(2)).toEqual([
      '    Expression',
      '      Binary ==',
      '        Member b',
      '          Name a',
      '        Literal 1',
    ]);
  });

  test('survives a very long chain of operators', () => {
    const text = `!if: ${'1 + '.repeat(50_000)}1\n`;
    expect(rowsOf(text, { count: 1 }).rows).toMatchObject([{ kind: 'Directive' }]);
    expect(
      astJsonRows('a.alp', parse(text).tree, new LineIndex(text), { first: 0, count: 1 }).rows,
    ).toHaveLength(1);
  });
});

describe('the JSON view', () => {
  const { tree } = parse(TEXT);

  test('copies the tree that parse gives, without the source and with a node around an inline id', () => {
    const [first, second] = tree.children;
    const inlineId = { kind: 'InlineId', start: 13, end: 14, value: first.inlineId };
    const children = [{ ...first, inlineId }, second];
    expect({ ...JSON.parse(astJsonText(tree)), source: TEXT }).toEqual({ ...tree, children });
    expect(first.inlineId).toMatchObject({ kind: 'Text', value: 'a' });
  });

  test('has an InlineId for the inline id of any block, whatever its value, as the rows do', () => {
    const text =
      '@task "a b"\n  @accept 12\n  one:\n    @step c\n  more:\n    two:\n      @x d e\n@task\n  id: f\n';
    const inJson = [];
    JSON.parse(astJsonText(parse(text).tree), (key, node) => {
      if (key === 'inlineId' && node) inJson.push(`${node.kind} ${node.value.kind}`);
      return node;
    });
    const { rows } = rowsOf(text);
    const inRows = rows.flatMap(({ kind }, at) =>
      kind === 'InlineId' ? `${kind} ${rows[at + 1].kind}` : [],
    );
    expect(inJson).toEqual(['InlineId String', 'InlineId Number', 'InlineId Text', 'InlineId Invalid']);
    expect(inRows).toEqual(inJson);
  });

  test('finds the node at the cursor, and links rows to their text', () => {
    const query = { first: 0, count: 1000, reveal: cursor(8, 10) };
    const { total, rows, revealed } = astJsonRows('a.alp', tree, new LineIndex(TEXT), query);
    expect(total).toBe(astJsonText(tree).trimEnd().split('\n').length);
    const source = { file: 'a.alp', line: 8, column: 9, endLine: 8, endColumn: 12 };
    expect(rows[revealed]).toMatchObject({ key: '"value"', text: '{', heads: true, source });
    expect(rows[revealed + 1]).toMatchObject({ heads: false, source });
  });
});
