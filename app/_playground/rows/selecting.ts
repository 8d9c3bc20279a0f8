/** Whether a click ended a drag across a row's text, which is a selection to copy and not a choice. */
export function isSelecting(row: Node): boolean {
  const selection = getSelection();
  return selection !== null && !selection.isCollapsed && selection.containsNode(row, true);
}
