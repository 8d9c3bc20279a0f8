import { isJsonObject, tryParseJson } from '../../lib/core';
import type { Overlay } from './overlay';

// One entry a lesson, so that two tabs never undo each other's progress. A new format takes a new prefix.
const PREFIX = 'alp-playground:lesson:v1:';

export interface Progress {
  /** Its goals have all been met at some time. */
  done: boolean;
  /** Against the lesson's start, so that a file the learner left alone follows later changes to the lesson. */
  edits: Overlay;
  /** The open file. */
  active?: string;
}

export type StorageFault = 'blocked' | 'full';

/** What storage refused. It lasts as long as the page, so moving between lessons loses nothing. */
const unsaved = new Map<string, Progress>();

/** Whatever cannot be read counts as not begun. */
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
  };
}

export function saveProgress(slug: string, change: Partial<Progress>): StorageFault | undefined {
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
