import type { Span } from '../../core/text/span';

/** A stretch of a text, and the length of what replaces it. */
export interface Patch extends Span {
  length: number;
}

const growthOf = ({ start, end, length }: Patch): number => length - (end - start);

/**
 * The patches of the first text that do what two rounds did, where `later` is in offsets of the text between them.
 * `earlier` and the result are in source order.
 */
export function composePatches(earlier: readonly Patch[], later: readonly Patch[]): Patch[] {
  let shift = 0;
  const moved = earlier.map((patch) => {
    const start = patch.start + shift;
    shift += growthOf(patch);
    return { start, end: start + patch.length, grown: growthOf(patch), grows: 0 };
  });
  const all = [...moved, ...later.map((patch) => ({ ...patch, grown: 0, grows: growthOf(patch) }))];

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

  shift = 0;
  return clusters.map(({ start, end, grown, grows }) => {
    const from = start - shift;
    shift += grown;
    return { start: from, end: end - shift, length: end - start + grows };
  });
}

/** Each patch with its text, read from the text that all of them lead to. */
export function withTexts(patches: readonly Patch[], result: string): (Span & { text: string })[] {
  let shift = 0;
  return patches.map((patch) => {
    const from = patch.start + shift;
    shift += growthOf(patch);
    return { start: patch.start, end: patch.end, text: result.slice(from, from + patch.length) };
  });
}
