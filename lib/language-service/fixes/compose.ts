import type { Span, TextEdit } from '../../core';

const getLengthChange = ({ start, end, text }: TextEdit<Span>): number => text.length - (end - start);

/**
 * Combines two rounds of edits into edits of the original text. `later` is in offsets of the text between the rounds,
 * and `result` is the text after both. `earlier` and the returned edits are in source order.
 */
export function composeEdits(
  earlier: readonly TextEdit<Span>[],
  later: readonly TextEdit<Span>[],
  result: string,
): TextEdit<Span>[] {
  let shift = 0;
  const moved = earlier.map((edit) => {
    const start = edit.start + shift;
    shift += getLengthChange(edit);
    return { start, end: start + edit.text.length, earlierGrowth: getLengthChange(edit), laterGrowth: 0 };
  });
  const added = later.map((edit) => ({ ...edit, earlierGrowth: 0, laterGrowth: getLengthChange(edit) }));
  const all = [...moved, ...added];

  const clusters: typeof moved = [];
  for (const { start, end, earlierGrowth, laterGrowth } of all.sort((a, b) => a.start - b.start)) {
    const last = clusters.at(-1);
    if (!last || start > last.end) clusters.push({ start, end, earlierGrowth, laterGrowth });
    else {
      last.end = Math.max(last.end, end);
      last.earlierGrowth += earlierGrowth;
      last.laterGrowth += laterGrowth;
    }
  }

  let earlierShift = 0;
  let laterShift = 0;
  return clusters.map(({ start, end, earlierGrowth, laterGrowth }) => {
    const edit = {
      start: start - earlierShift,
      end: end - earlierShift - earlierGrowth,
      text: result.slice(start + laterShift, end + laterShift + laterGrowth),
    };
    earlierShift += earlierGrowth;
    laterShift += laterGrowth;
    return edit;
  });
}
