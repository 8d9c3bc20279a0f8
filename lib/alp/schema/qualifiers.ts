/** What may follow the `|` of a reference, and be the `type` of a `@dependency`. */
export const QUALIFIERS: ReadonlyMap<string, string> = new Map([
  ['blocks', 'The target must be done before this starts; a dependency with no qualifier means this.'],
  ['requires', 'The target must be started or done before this starts.'],
  ['extends', 'This adds to what the target does; the order of work is not affected.'],
  ['uses', 'This calls on the target when it runs; the order of work is not affected.'],
  ['implements', 'This carries out what the target describes; the order of work is not affected.'],
]);
