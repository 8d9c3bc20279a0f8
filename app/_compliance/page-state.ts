/** What the page shows. The address holds each value that is not the default, under the same name. */
export interface PageState {
  view: 'cases' | 'requirements';
  name: string;
  area: string;
  /** `valid`, `invalid` or an error's category. */
  expected: string;
  /** The id of the one parser to show beside our engine. */
  parser: string;
  cause: string;
  /** Which requirements to show, by how far cases test them. */
  coverage: string;
  failures: boolean;
  disagreements: boolean;
  noRulings: boolean;
  /** The name of the open case. */
  case: string;
  /** The id of the requirement that a link led to. */
  requirement: string;
}

export const DEFAULT_STATE: PageState = readQuery('');

export function readQuery(query: string): PageState {
  const values = new URLSearchParams(query);
  const read = (key: keyof PageState): string => values.get(key) ?? '';
  return {
    view: read('view') === 'requirements' ? 'requirements' : 'cases',
    name: read('name'),
    area: read('area'),
    expected: read('expected'),
    parser: read('parser'),
    cause: read('cause'),
    coverage: read('coverage'),
    failures: read('failures') === 'true',
    disagreements: read('disagreements') === 'true',
    noRulings: read('noRulings') === 'true',
    case: read('case'),
    requirement: read('requirement'),
  };
}

/** Gives the query with its `?`, or nothing for the default state. */
export function writeQuery(state: PageState): string {
  const changed = (Object.keys(state) as (keyof PageState)[]).filter(
    (key) => state[key] !== DEFAULT_STATE[key],
  );
  const query = new URLSearchParams(changed.map((key) => [key, String(state[key])])).toString();
  // A slash needs no escape in a query, and case names read better without one.
  return query && `?${query.replaceAll('%2F', '/')}`;
}
