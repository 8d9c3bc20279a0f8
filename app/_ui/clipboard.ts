/**
 * Whether the text reached the clipboard. Browsers refuse on plain HTTP, in frames, and by the user's choice.
 * Safari allows a copy only during the click or key press, so pass a text that is not ready as a promise.
 */
export async function copyText(text: string | Promise<string>): Promise<boolean> {
  const writeAhead = async () => navigator.clipboard.write([new ClipboardItem({ 'text/plain': text })]);
  if (typeof text !== 'string') {
    const [written] = await Promise.allSettled([writeAhead(), text]);
    // Older versions of other browsers take no promise, but they allow a late copy.
    if (written.status === 'fulfilled') return true;
  }
  try {
    await navigator.clipboard.writeText(await text);
    return true;
  } catch {
    return false;
  }
}
