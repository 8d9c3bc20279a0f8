import { keyShape, scalarType } from '../../alp/objects/shape';
import { DIRECTIVES } from '../../alp/schema/directives';
import { valueOpening } from '../alp/value-opening';
import { listUnsetKeys, MARGIN, type Parent, type TypedLine, takesItems } from './parents';
import { choose } from './place-line';

/** Completes a line that is only the start of a key or a directive. The result is a snippet whose `$0` is the cursor. */
export function completeKey(at: TypedLine): { indent: number; snippet: string } | undefined {
  const { typed, parents, types } = at;
  const [inner = MARGIN] = parents;
  if (inner.holds === 'text' || inner.holds === 'inline') return undefined;
  if (/^![a-z][\w-]*$/.test(typed)) {
    // A directive that is typed in full may need no value.
    const name = findOnlyMatch(typed.slice(1), DIRECTIVES.keys());
    return name === undefined ? undefined : { indent: at.indent, snippet: `!${name}: $0` };
  }
  // The first word under a list is more likely an item without its dash.
  const isFirstItem = inner.holds === 'nothing' && takesItems(inner);
  if (!/^[a-z]\w*$/.test(typed) || at.indent === 0 || isFirstItem) return undefined;
  const findKey = (parent: Parent) => {
    const keys = listUnsetKeys(at, parent);
    return keys.includes(typed) ? typed : keys.find((key) => key.startsWith(typed));
  };
  const parent = choose(at, (one) => findKey(one) !== undefined);
  const key = parent && findKey(parent);
  if (!parent || key === undefined) return undefined;
  const style = { inlineIds: false, inlineLists: parent.level?.kind !== 'block' };
  const opening = valueOpening(keyShape(types, parent.shape, key), style, false);
  return { indent: parent.indent, snippet: `${key}:${opening}` };
}

/** Completes the type or the listed value that ends a line, if it can only be the start of one. */
export function completeEnding({ typed, indent, parents, types }: TypedLine): string {
  const parent = parents.find((one) => one.indent <= indent);
  if (!parent || parent.holds === 'text' || parent.holds === 'inline') return typed;
  if (/^@[a-z][\w-]*$/.test(typed))
    return `@${findOnlyMatch(typed.slice(1), types.keys()) ?? typed.slice(1)}`;
  const [, lead, key, word] = /^(([\w-]+): +|- +)([a-z][\w-]*)$/.exec(typed) ?? [];
  if (lead === undefined || word === undefined) return typed;
  const type = scalarType(key === undefined ? parent.shape : keyShape(types, parent.shape, key));
  const values = type.kind === 'Enum' ? type.values : type.kind === 'Boolean' ? ['true', 'false'] : [];
  return lead + (findOnlyMatch(word, values) ?? word);
}

/** Finds the one name that a word is the start of. A word that is a name already has none. */
function findOnlyMatch(word: string, names: Iterable<string>): string | undefined {
  const matches = [...names].filter((name) => name.startsWith(word));
  return matches.length === 1 && matches[0] !== word ? matches[0] : undefined;
}
