import { getObjectLabel } from '../../alp/engines/places';
import type { AlpObject, Model } from '../../alp/model';
import { type Position, touches } from '../../core';

export interface Cursor extends Position {
  file: string;
}

export interface Option {
  /** Unlike an index, the key survives edits elsewhere in the tree. */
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

/** Builds a menu of limited length that always includes the chosen item. */
export function buildChoice<Item>(
  items: readonly Item[],
  item: Item,
  toOption: (item: Item) => Option,
): Choice {
  const shown = new Set([...items.slice(0, MAX_OPTIONS), item]);
  const byKey = new Map([...shown].map(toOption).map((option) => [option.key, option]));
  return { options: [...byKey.values()], chosen: toOption(item), more: items.length - shown.size };
}

/** Picks an object of a type: by key, else at or before the cursor, else the file's first, else the tree's first. */
export function chooseObject(
  model: Model,
  type: string,
  { cursor, key }: ChoiceQuery,
): { object: AlpObject; choice: Choice } | undefined {
  const objects = model.objects.filter((object) => object.type === type);
  const inFile = objects.filter(({ file }) => file === cursor?.file);
  const offset = cursor && model.files.get(cursor.file)?.lines.offset(cursor);
  const object =
    (key ? objects.find((each) => toObjectOption(each).key === key) : undefined) ??
    inFile.find(({ node }) => offset !== undefined && touches(node, offset)) ??
    inFile.findLast(({ node }) => offset !== undefined && node.start <= offset) ??
    inFile[0] ??
    objects[0];
  return object && { object, choice: buildChoice(objects, object, toObjectOption) };
}

function toObjectOption(object: AlpObject): Option {
  const label = getObjectLabel(object);
  return { key: JSON.stringify([object.file, label]), label };
}
