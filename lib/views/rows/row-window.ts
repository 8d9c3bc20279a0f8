/** Which rows of a long list are wanted; `first` counts from 0. */
export interface RowRange {
  first: number;
  count: number;
}

/** Some rows of a list of `total`, starting at `first`. */
export interface RowWindow<Row> {
  total: number;
  first: number;
  rows: Row[];
}

export function take<Row>(rows: Iterable<Row>, count: number): Row[] {
  const taken: Row[] = [];
  for (const row of rows) {
    if (taken.length >= count) break;
    taken.push(row);
  }
  return taken;
}
