export interface StatusMarker {
  name: string;
  doc: string;
}

/** The statuses by their markers, brackets included. */
export const STATUS_MARKERS: ReadonlyMap<string, StatusMarker> = new Map([
  ['[ ]', { name: 'pending', doc: 'Nobody has started on it.' }],
  ['[~]', { name: 'in progress', doc: 'An agent is working on it.' }],
  ['[x]', { name: 'done', doc: 'Finished, so the work that waits for it may start.' }],
  ['[!]', { name: 'blocked', doc: 'It cannot go on; say why after the marker.' }],
  ['[?]', { name: 'awaiting review', doc: 'Someone must look at it first; say what for after the marker.' }],
  ['[-]', { name: 'skipped', doc: 'Left undone on purpose.' }],
]);
