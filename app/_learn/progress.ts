import { isJsonObject, tryParseJson } from '../../lib/core';
import { type Inputs, readLinkState } from '../../lib/share';
import type { Overlay } from './overlay';

// Each lesson has its own key, so that tabs never overwrite each other's progress. A new format needs a new prefix.
const PREFIX = 'alp-playground:lesson:v1:';

export interface Progress {
  /** Whether the lesson has ever been completed. */
  done: boolean;
  /** Only the changed files are stored, so that the others follow later changes to the lesson. */
  edits: Overlay;
  /** The open file. */
  active?: string;
  inputs?: Inputs;
}

export type StorageFailure = 'blocked' | 'full';

/** Progress that could not be stored is kept in memory, so that moving between lessons loses nothing. */
const unsaved = new Map<string, Progress>();

/** A lesson whose progress is missing or unreadable counts as not begun. */
export function readProgress(slug: string): Progress {
  const kept = unsaved.get(slug);
  if (kept) return kept;
  const stored = tryParseJson(readItem(PREFIX + slug) ?? '');
  if (!isJsonObject(stored)) return { done: false, edits: {} };
  const edits = Object.entries(isJsonObject(stored.edits) ? stored.edits : {}).filter(
    (entry): entry is [string, string | null] => entry[1] === null || typeof entry[1] === 'string',
  );
  return {
    done: stored.done === true,
    edits: Object.fromEntries(edits),
    active: typeof stored.active === 'string' ? stored.active : undefined,
    inputs: readLinkState({ files: {}, inputs: stored.inputs }).inputs,
  };
}

export function saveProgress(slug: string, change: Partial<Progress>): StorageFailure | undefined {
  const progress = { ...readProgress(slug), ...change };
  try {
    localStorage.setItem(PREFIX + slug, JSON.stringify(progress));
    unsaved.delete(slug);
    return undefined;
  } catch (error) {
    unsaved.set(slug, progress);
    return error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
  }
}

export function forgetProgress(slugs: readonly string[]): void {
  unsaved.clear();
  if (!isStorageBlocked()) for (const slug of slugs) localStorage.removeItem(PREFIX + slug);
}

export function isStorageBlocked(): boolean {
  return readItem(PREFIX) === undefined;
}

/** Undefined when storage is blocked. */
function readItem(key: string): string | null | undefined {
  try {
    return localStorage.getItem(key);
  } catch {
    return undefined;
  }
}
