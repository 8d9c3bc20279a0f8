/** The indexes of the lines of `after` that are outside its longest common subsequence with `before`. */
export function changedLines(before: readonly string[], after: readonly string[]): Set<number> {
  const width = after.length + 1;
  const lengths = new Uint32Array((before.length + 1) * width);
  const inCommon = (old: number, now: number): number => lengths[old * width + now] ?? 0;
  for (let old = before.length - 1; old >= 0; old--) {
    for (let now = after.length - 1; now >= 0; now--) {
      lengths[old * width + now] =
        before[old] === after[now]
          ? inCommon(old + 1, now + 1) + 1
          : Math.max(inCommon(old + 1, now), inCommon(old, now + 1));
    }
  }
  const changed = new Set<number>();
  for (let old = 0, now = 0; now < after.length; ) {
    if (before[old] === after[now]) [old, now] = [old + 1, now + 1];
    else if (old < before.length && inCommon(old + 1, now) >= inCommon(old, now + 1)) old++;
    else changed.add(now++);
  }
  return changed;
}
