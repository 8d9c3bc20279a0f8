import { LATEST_DRAFT_KEY } from './drafts/stored-values';

/** Runs before the first paint, so that the first example does not show while a link or a draft opens. */
export const HIDE_UNTIL_OPEN = `try{if(location.hash||localStorage.getItem('${LATEST_DRAFT_KEY}'))document.documentElement.dataset.opening=''}catch{}`;

export function stopHiding(): void {
  delete document.documentElement.dataset.opening;
}
