import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toMermaid } from './mermaid';

const boxes = (amount, text = 'a') =>
  Array.from({ length: amount }, (_, id) => ({ key: id, title: text, lines: [] }));
const arrow = (from, to, more) => ({ from, to, type: 'blocks', line: 'solid', ...more });
const chain = (amount) => Array.from({ length: amount }, (_, at) => arrow(at, at + 1));
const draw = (nodes, edges) => toMermaid({ flow: 'across', nodes, edges });

function parse(text) {
  const numbers = (pattern) => [...text.matchAll(pattern)].map((found) => found.slice(1).map(Number));
  const omitted = text.match(/Not drawn are ([\d,]+) nodes? and ([\d,]+) edges?/)?.slice(1) ?? ['0', '0'];
  return {
    ids: numbers(/^ {2}n(\d+)\[/gm).flat(),
    ends: numbers(/^ {2}n(\d+) .* n(\d+)$/gm),
    omitted: omitted.map((amount) => Number(amount.replaceAll(',', ''))),
  };
}

test.each([
  ['Text direction RL', 'Text direction#32;RL'],
  ['redirection  TBD', 'redirection#32; TBD'],
  ['direction\u00A0BT', 'direction#160;BT'],
  ['style a fill:#f00;', 'style a fill#58;#35;f00#59;'],
  ['fab:fa-github', 'fab#58;#8288;fa-github'],
  ['$$x$$', '#36;#8288;#36;x#36;#8288;#36;'],
  ['C:\\new', 'C#58;#92;#8288;new'],
  ['ﬂ°°60¶ß', 'ﬂ#8288;#176;#176;60#182;#8288;ß'],
])('%s stays text in a box and on an arrow', (text, escaped) => {
  expect(draw(boxes(1, text), [arrow(0, 0, { type: text, line: 'dashed', ordersWork: true })])).toBe(
    `flowchart LR\n  n0["${escaped}"]\n  n0 -->|"${escaped}"| n0\n`,
  );
});

describe("Mermaid's default limits", () => {
  test('allow 500 edges, and one more is left out with its box', () => {
    expect(draw(boxes(501), chain(500))).not.toContain('omitted');
    expect(draw(boxes(502), chain(501)).split('\n').slice(-3)).toEqual([
      '  n499 --> n500',
      '  omitted["Too large for Mermaid. Not drawn are 1 node and 1 edge."]',
      '',
    ]);
  });

  test('take dashed arrows first, and never a cycle or a box that has no arrow', () => {
    const arrows = [arrow(600, 601, { line: 'dotted' }), ...chain(500), arrow(602, 603, { mark: 'cycle' })];
    const { ids, ends } = parse(draw(boxes(605), arrows));
    expect(ends).toContainEqual([602, 603]);
    expect(ids.slice(-3)).toEqual([602, 603, 604]);
    expect(ids).not.toContain(600);
  });

  test('keep a cycle before a critical path that would fill them', () => {
    const path = chain(500).map((edge) => ({ ...edge, mark: 'critical' }));
    const { ends } = parse(draw(boxes(602), [...path, arrow(600, 601, { mark: 'cycle' })]));
    expect(ends).toContainEqual([600, 601]);
  });

  test('cost a long name its end, not its box', () => {
    expect(draw(boxes(1, `x${'🙂'.repeat(30_000)}`), [])).toBe(
      `flowchart LR\n  n0["x${'#128578;'.repeat(249)}#8230;"]\n`,
    );
  });

  test('hold for any chart, whose every box and arrow is drawn or counted', () => {
    const charts = fc.property(fc.nat(1_500), fc.nat(900), fc.nat(60), (loose, linked, width) => {
      const text = draw(boxes(loose + linked + 1, 'a!'.repeat(width)), chain(linked));
      const { ids, ends, omitted } = parse(text);
      expect(text.length).toBeLessThanOrEqual(50_000);
      expect(ends.length).toBeLessThanOrEqual(500);
      expect(ends.flat().filter((id) => !ids.includes(id))).toEqual([]);
      expect([ids.length + omitted[0], ends.length + omitted[1]]).toEqual([loose + linked + 1, linked]);
    });
    fc.assert(charts, { seed: 1, numRuns: 50 });
  });
});
