import { type Files, getOwn } from '../../lib/core';

/** How one tree differs from another: a file's whole text, or null where it is gone. */
export type Overlay = Readonly<Record<string, string | null>>;

export function applyOverlay(base: Files, overlay: Overlay): Files {
  const entries = Object.entries({ ...base, ...overlay });
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => entry[1] !== null));
}

export function buildOverlay(base: Files, files: Files): Overlay {
  const paths = Object.keys({ ...files, ...base }).filter(
    (path) => getOwn(base, path) !== getOwn(files, path),
  );
  return Object.fromEntries(paths.map((path) => [path, getOwn(files, path) ?? null]));
}
