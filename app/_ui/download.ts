/** Hands the user a file, as a link to it would. */
export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read the content only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
