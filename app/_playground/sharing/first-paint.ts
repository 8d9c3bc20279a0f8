/** Runs before the first paint, so that a link does not show the first example while it opens. */
export const HIDE_UNTIL_LINK_OPENS = `if(location.hash)document.documentElement.dataset.openingLink=''`;

export function stopHiding(): void {
  delete document.documentElement.dataset.openingLink;
}
