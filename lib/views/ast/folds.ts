/** Which nodes are open. A node's key is its parent's key, a line break and a part of its own. */
export interface Folds {
  /** Whether the nodes that `except` does not list are open. */
  open: boolean;
  except: Readonly<Record<string, boolean>>;
}

export const ALL_OPEN: Folds = { open: true, except: {} };
export const ALL_CLOSED: Folds = { open: false, except: {} };

export function childKey(parent: string, part: string): string {
  return `${parent}\n${part}`;
}

export function keyParts(key: string): string[] {
  return key.split('\n').slice(1);
}

export function isOpen(folds: Folds, key: string): boolean {
  return folds.except[key] ?? folds.open;
}

export function withFold(folds: Folds, key: string, open: boolean): Folds {
  const except = { ...folds.except, [key]: open };
  if (open === folds.open) delete except[key];
  return { open: folds.open, except };
}

/** Opens a node's ancestors, so that the node is visible. */
export function withAncestorsOpen(folds: Folds, key: string): Folds {
  let result = folds;
  let ancestor = '';
  for (const part of keyParts(key).slice(0, -1)) {
    ancestor = childKey(ancestor, part);
    if (!isOpen(folds, ancestor)) result = withFold(result, ancestor, true);
  }
  return result;
}
