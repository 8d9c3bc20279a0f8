import { askedToPersist } from './stored-values';

/** Asks the browser never to evict the site's storage. Firefox prompts the user, so each browser is asked only once. */
export function requestPersistence(): void {
  if (!navigator.storage?.persist || askedToPersist.get()) return;
  askedToPersist.set('yes');
  // Where the request cannot be remembered, it would be made at every edit.
  if (askedToPersist.get()) navigator.storage.persist().catch(() => {});
}
