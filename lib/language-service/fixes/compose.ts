import type { TextEdit } from '../../core/text/edits';
import type { Span } from '../../core/text/span';

const growthOf = ({ start, end, text }: TextEdit<Span>): number => text.length - (end - start);

/**
 * The edits of the first text that do what two rounds did. `later` is in offsets of the text between the rounds, and
 * `result` is the text after both. `earlier` and the answer are in source order.
 */
export function composeEdits(
  earlier: readonly TextEdit<Span>[],
  later: readonly TextEdit<Span>[],
  result: string,
): TextEdit<Span>[] {
  let shift = 0;
  const moved = earlier.map((edit) => {
    const start = edit.start + shift;
    shift += growthOf(edit);
    return { start, end: start + edit.text.length, grown: growthOf(edit), grows: 0 };
  });
  const all = [...moved, ...later.map((edit) => ({ ...edit, grown: 0, grows: growthOf(edit) }))];

  const clusters: typeof moved = [];
  for (const { start, end, grown, grows } of all.sort((a, b) => a.start - b.start)) {
    const last = clusters.at(-1);
    if (!last || start > last.end) clusters.push({ start, end, grown, grows });
    else {
      last.end = Math.max(last.end, end);
      last.grown += grown;
      last.grows += grows;
    }
  }

  let earlierShift = 0;
  let laterShift = 0;
  return clusters.map(({ start, end, grown, grows }) => {
    const edit = {
      start: start - earlierShift,
      end: end - earlierShift - grown,
      text: result.slice(start + laterShift, end + laterShift + grows),
    };
    earlierShift += grown;
    laterShift += grows;
    return edit;
  });
}
