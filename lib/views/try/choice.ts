import { labelOf } from '../../alp/engines/places';
import type { AlpObject, Model } from '../../alp/model';
import { type Position, touches } from '../../core/text/span';

export interface Cursor extends Position {
  file: string;
}

export interface Option {
  /** It survives edits elsewhere in the tree, which an index would not. */
  key: string;
  label: string;
}

export interface Choice {
  options: Option[];
  chosen: Option;
  /** How many options are left off. */
  more: number;
}

export interface ChoiceQuery {
  cursor?: Cursor | undefined;
  /** An option's key. When it is absent or gone, the cursor decides. */
  key?: string | undefined;
}

const MAX_OPTIONS = 300;

/** The chosen one is among the options, however many there are. */
export function choiceOf<Item>(items: readonly Item[], item: Item, optionOf: (item: Item) => Option): Choice {
  const shown = new Set([...items.slice(0, MAX_OPTIONS), item]);
  const byKey = new Map([...shown].map(optionOf).map((option) => [option.key, option]));
  return { options: [...byKey.values()], chosen: optionOf(item), more: items.length - shown.size };
}

/** The object of a type that has the key, else the one at the cursor, else the file's first, else the tree's. */
export function chooseObject(
  model: Model,
  type: string,
  { cursor, key }: ChoiceQuery,
): { object: AlpObject; choice: Choice } | undefined {
  const objects = model.objects.filter((object) => object.type === type);
  const inFile = objects.filter(({ file }) => file === cursor?.file);
  const offset = cursor && model.files.get(cursor.file)?.lines.offset(cursor);
  const object =
    (key ? objects.find((each) => optionFor(each).key === key) : undefined) ??
    inFile.find(({ node }) => offset !== undefined && touches(node, offset)) ??
    inFile.findLast(({ node }) => offset !== undefined && node.start <= offset) ??
    inFile[0] ??
    objects[0];
  return object && { object, choice: choiceOf(objects, object, optionFor) };
}

function optionFor(object: AlpObject): Option {
  const label = labelOf(object);
  return { key: JSON.stringify([object.file, label]), label };
}
