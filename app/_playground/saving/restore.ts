import { getOwn } from '../../../lib/core';
import { applyChanges, type Changes, TakenPaths } from '../../../lib/files';
import type { PlaygroundData } from '../store/state';
import type { Move } from '../store/steps';
import { takeIn } from './take-in';

/**
 * The state once the files that `incoming` replaced are back, except those with unsaved edits since. It is undefined
 * if none can come back. The base forgets the disk's text, so Save asks before it writes over any.
 */
export function restore(
  state: PlaygroundData,
  before: PlaygroundData,
  incoming: Changes,
  moves: readonly Move[],
): Partial<PlaygroundData> | undefined {
  const { files, connection } = state;
  if (!connection) return undefined;
  const oldBase = before.connection?.base.files ?? {};
  const texts = new Map<string, string | undefined>();
  for (const [path, text] of incoming) {
    const wasKnown = Object.hasOwn(before.files, path) || Object.hasOwn(oldBase, path);
    if (wasKnown && [text, getOwn(connection.base.files, path)].includes(getOwn(files, path)))
      texts.set(path, getOwn(before.files, path));
  }
  const taken = new TakenPaths(
    Object.keys(files).filter((path) => !texts.has(path) || texts.get(path) !== undefined),
  );
  for (const path of texts.keys()) if (!Object.hasOwn(files, path) && taken.clashes(path)) texts.delete(path);
  if (texts.size === 0) return undefined;

  const forgotten = new Map<string, string | undefined>();
  for (const [path, text] of texts) {
    // A text that equals its base would only be replaced from disk again.
    const old = getOwn(oldBase, path);
    forgotten.set(path, old === text ? undefined : old);
  }
  const redone = moves.filter(({ from, to }) => texts.has(from) && texts.has(to));
  const origins = new Map(connection.origins);
  for (const { from, to } of redone) origins.set(from, to);
  return {
    ...takeIn(
      state,
      texts,
      before.hidden,
      redone.map(({ from, to }) => ({ from: to, to: from })),
    ),
    connection: {
      ...connection,
      base: { ...connection.base, files: applyChanges(connection.base.files, forgotten) },
      origins,
    },
  };
}
