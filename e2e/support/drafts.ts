import type { Page } from '@playwright/test';
import { clickEditor } from './playground';
import { expect } from './test';

export async function typeAtEnd(page: Page, text: string): Promise<void> {
  await clickEditor(page);
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type(text);
}

/** Opens the list of drafts, and gives its rows. */
export async function showDrafts(page: Page) {
  await page.getByRole('banner').getByRole('button', { name: 'Drafts' }).click();
  await expect(page.getByRole('dialog', { name: 'Drafts' })).toBeVisible();
  return page.getByRole('list', { name: 'Drafts' }).getByRole('listitem');
}

/** Adds records to the drafts in the browser, and gives the text of all their files, sorted. */
export function storeRecords(page: Page, records: [IDBValidKey, unknown][]) {
  return page.evaluate(
    (added) =>
      new Promise<unknown[]>((resolve) => {
        const opening = indexedDB.open('alp-playground-drafts');
        opening.onupgradeneeded = () => opening.result.createObjectStore('drafts');
        opening.onsuccess = () => {
          const store = opening.result.transaction('drafts', 'readwrite').objectStore('drafts');
          for (const [key, value] of added) store.put(value, key);
          const texts = store.getAll(IDBKeyRange.bound(['file'], ['file', []]));
          store.transaction.oncomplete = () => resolve(texts.result.sort());
          opening.result.close();
        };
      }),
    records,
  );
}

export const storedTexts = (page: Page) => storeRecords(page, []);
