// Web Storage holds the values that are read before the first paint or written as the page closes. IndexedDB cannot.

export const LATEST_DRAFT_KEY = 'alp-playground:draft';

function storedValue(area: 'localStorage' | 'sessionStorage', key: string) {
  return {
    get(): string | undefined {
      try {
        return window[area].getItem(key) ?? undefined;
      } catch {
        return undefined;
      }
    },
    set(value: string | undefined): void {
      try {
        if (value === undefined) window[area].removeItem(key);
        else window[area].setItem(key, value);
      } catch {
        // Storage is blocked or full, which the draft's own write reports.
      }
    },
  };
}

/** The id of the draft that was edited last, in any tab. */
export const latestDraft = storedValue('localStorage', LATEST_DRAFT_KEY);
/** The id of the draft that this tab shows. */
export const tabDraft = storedValue('sessionStorage', LATEST_DRAFT_KEY);
/** Set once the browser has been asked for persistent storage. */
export const askedToPersist = storedValue('localStorage', 'alp-playground:asked-to-persist');
/** When a draft began to open. The value is removed once the page has opened it without a crash. */
export const openingSince = (id: string) => storedValue('localStorage', `alp-playground:opening:${id}`);
/** The backup of a draft whose writes were still pending when its page closed. */
export const unloadBackup = (id: string) => storedValue('localStorage', `alp-playground:parting:${id}`);
