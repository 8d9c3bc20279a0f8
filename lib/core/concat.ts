/** How many arguments one call is given, well below what any engine allows. */
const BATCH = 10_000;

/** Joins lists. On long ones, this is many times as fast as `flat` or a loop. */
export function concat<Item>(lists: readonly (readonly Item[])[]): Item[] {
  const filled = lists.filter(({ length }) => length > 0);
  let joined: Item[] = [];
  for (let start = 0; start < filled.length; start += BATCH)
    joined = joined.concat(...filled.slice(start, start + BATCH));
  return joined;
}
