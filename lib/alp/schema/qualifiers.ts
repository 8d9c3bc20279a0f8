/** What may follow the `|` of a reference, and be the `type` of a `@dependency`. */
export const QUALIFIERS: ReadonlySet<string> = new Set([
  'blocks',
  'requires',
  'extends',
  'uses',
  'implements',
]);
