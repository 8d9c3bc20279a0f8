/** Both editors read these, so that nothing moves when one takes over from the other. */
export const METRICS = { fontSize: 13, lineHeight: 20, paddingTop: 8, tabSize: 2 };

/**
 * A line after which Enter indents: a block marker, a key whose value is still to come, or an item's first key.
 * It serves ALP and YAML where the formatter does not run: at several cursors, and until it is downloaded.
 */
export const OPENS_LEVEL =
  /^\s*(?:@[\w-]+(?: +[\w-]+)?|[\w.-]+:(?: +\|)?|- [a-z][a-z0-9_]*: +\S.*)(?:\s+(?:\/\/|#).*)?\s*$/;

export function isAlpFile(path: string): boolean {
  return /\.alp$/i.test(path);
}

export function editorLabel(path: string): string {
  return `Text of ${path}. To leave the editor, press Escape, then Tab.`;
}
