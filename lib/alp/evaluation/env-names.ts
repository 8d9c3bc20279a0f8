import type { Expression } from '../alpel/ast';
import { CookedText } from '../syntax/cooked-text';
import { readInterpolations } from '../syntax/embedded';
import { parseFile } from '../syntax/parse';
import { scalar } from '../syntax/scalars';
import { type AnyNode, getChildNodes } from '../syntax/walk';

/** Finds the `env` names that a file can read on any branch, or `all` if it computes a name or uses `env` whole. */
export function findEnvNames(text: string): Set<string> | 'all' {
  const names = new Set<string>();
  const pending: AnyNode[] = /\benv\b/.test(text) ? [parseFile(text).tree] : [];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const callsMethod = node.kind === 'Call' && node.callee.kind === 'Member' && isEnv(node.callee.object);
    if (isEnv(node) || callsMethod) return 'all';
    const name = envNameIn(node);
    if (name !== undefined) names.add(name);
    else
      for (const child of node.kind === 'Invalid' ? interpolationsIn(node.text) : getChildNodes(node))
        pending.push(child);
  }
  return names;
}

function isEnv(node: AnyNode): boolean {
  return node.kind === 'Name' && node.name === 'env';
}

function envNameIn(node: AnyNode): string | undefined {
  if (node.kind === 'Member' && isEnv(node.object)) return node.name;
  const named = (owner: Expression, key: Expression): string | undefined =>
    isEnv(owner) && key.kind === 'Literal' ? String(key.value) : undefined;
  if (node.kind === 'Index') return named(node.object, node.index);
  if (node.kind !== 'Binary') return undefined;
  if (node.operator === 'in') return named(node.right, node.left);
  return node.operator === 'contains' ? named(node.left, node.right) : undefined;
}

/** `[ "${env.A}" = b ]` fails to parse as a list, but a text field reads it again as text, with its `${ }`. */
function interpolationsIn(text: string): Expression[] {
  const cooked = new CookedText();
  cooked.appendUnquoted(text, 0);
  const node = scalar('Text', 0, text.length, text, cooked.value);
  return (readInterpolations(cooked, [], node, 'field') ?? []).flatMap(({ expression }) => expression ?? []);
}
