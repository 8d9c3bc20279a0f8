/** Whether the text reached the clipboard. Browsers refuse on plain HTTP, in frames, and by the user's choice. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
