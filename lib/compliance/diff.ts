import { cached, getOwn, isJsonObject, type Json, parseExactNumber, truncate } from '../core';
import { escapeInvisible, MAX_PREVIEW_LENGTH, previewValues } from './preview';

export interface Difference {
  /** Where in the output, such as `@task login.tags[0]`. */
  path: string;
  /** Short JSON; undefined where that side has nothing. */
  expected: string | undefined;
  actual: string | undefined;
}

/** A difference with both values whole, and the keys that lead to it in the expected output. */
export interface Mismatch {
  path: string;
  steps: readonly (string | number)[];
  expected: Json | undefined;
  actual: Json | undefined;
}

export interface ObjectsDiff {
  /** Lazy, since a caller may want only the first few. */
  mismatches: Iterable<Mismatch>;
  /** The first two objects that came the wrong way round. `index` is that of `early` among the expected objects. */
  order?: { early: string; late: string; index: number };
}

/** Objects pair up by the first of these on which they agree, so that a misread id or type shows as one field. */
const PAIRING_KEYS = [['_type', 'id'], ['_type'], ['id']];

/**
 * Compares two outputs. Objects are matched by type and id, and their order is reported apart. The order of keys
 * does not count. With `loose`, a number or a Boolean equals the text that spells it.
 */
export function diffObjects(expected: Json, actual: Json, loose = false): ObjectsDiff {
  const isSame = (a: Json | undefined, b: Json | undefined): boolean => isSameValue(a, b, loose);
  if (!Array.isArray(expected) || !Array.isArray(actual))
    return { mismatches: diffValues({ path: '', steps: [], expected, actual }, isSame) };

  const partners = pairObjects(expected, actual);
  const names = nameObjects(expected);
  function* listMismatches(ours: Json[], theirs: Json[]): Generator<Mismatch> {
    for (const [index, object] of ours.entries()) {
      const partner = theirs[partners.get(index) ?? -1];
      yield* diffValues(
        { path: names[index] ?? '', steps: [index], expected: object, actual: partner },
        isSame,
      );
    }
    const paired = new Set(partners.values());
    for (const [index, path] of nameObjects(theirs).entries())
      if (!paired.has(index))
        yield { path, steps: [ours.length], expected: undefined, actual: theirs[index] };
  }

  const inOrder = [...partners].sort(([a], [b]) => a - b);
  const at = inOrder.findIndex(([, position], index) => position < (inOrder[index - 1]?.[1] ?? -1));
  const [late, early] = [inOrder[at - 1]?.[0], inOrder[at]?.[0]];
  return {
    mismatches: listMismatches(expected, actual),
    order:
      early === undefined || late === undefined
        ? undefined
        : { early: names[early] ?? '', late: names[late] ?? '', index: early },
  };
}

export function toDifference({ path, expected, actual }: Omit<Mismatch, 'steps'>): Difference {
  const [ours, theirs] = previewValues([expected, actual]);
  return { path: path || '(the whole output)', expected: ours, actual: theirs };
}

/** Maps the index of each expected object to that of its partner. Objects with the same key pair up in order. */
function pairObjects(expected: readonly Json[], actual: readonly Json[]): Map<number, number> {
  const partners = new Map<number, number>();
  for (const keys of PAIRING_KEYS) {
    const getKey = (object: Json): string => JSON.stringify(keys.map((key) => getLabel(object, key)));
    const taken = new Set(partners.values());
    const waiting = new Map<string, number[]>();
    for (const [index, object] of [...actual.entries()].reverse())
      if (!taken.has(index)) cached(waiting, getKey(object), () => []).push(index);
    for (const [index, object] of expected.entries()) {
      const partner = partners.has(index) ? undefined : waiting.get(getKey(object))?.pop();
      if (partner !== undefined) partners.set(index, partner);
    }
  }
  return partners;
}

/** Names each object as its marker would, and numbers those that share a name. */
function nameObjects(objects: readonly Json[]): string[] {
  const seen = new Map<string, number>();
  return objects.map((object, index) => {
    const type = getLabel(object, '_type');
    if (type === undefined) return `[${index}]`;
    const id = getLabel(object, 'id');
    const name = escapeInvisible(truncate(id ? `@${type} ${id}` : `@${type}`, MAX_PREVIEW_LENGTH));
    const number = (seen.get(name) ?? 0) + 1;
    seen.set(name, number);
    return number > 1 ? `${name} (${number})` : name;
  });
}

function getLabel(object: Json, key: string): string | undefined {
  const value = isJsonObject(object) ? object[key] : undefined;
  return value === undefined || typeof value === 'object' ? undefined : String(value);
}

type IsSame = (expected: Json | undefined, actual: Json | undefined) => boolean;

function* diffValues(pair: Mismatch, isSame: IsSame): Generator<Mismatch> {
  const { path, steps, expected, actual } = pair;
  if (isSame(expected, actual)) return;
  if (isReordered(expected, actual)) yield pair;
  else if (Array.isArray(expected) && Array.isArray(actual)) {
    // The lists' equal ends are set aside, so that one lost item does not shift all those after it.
    let [ourEnd, theirEnd] = [expected.length, actual.length];
    while (ourEnd > 0 && theirEnd > 0 && isSame(expected[ourEnd - 1], actual[theirEnd - 1])) {
      ourEnd--;
      theirEnd--;
    }
    for (let index = 0; index < Math.max(ourEnd, theirEnd); index++) {
      const items = {
        expected: index < ourEnd ? expected[index] : undefined,
        actual: index < theirEnd ? actual[index] : undefined,
      };
      yield* diffValues({ path: `${path}[${index}]`, steps: [...steps, index], ...items }, isSame);
    }
  } else if (isJsonObject(expected) && isJsonObject(actual)) {
    for (const key of new Set([...Object.keys(expected), ...Object.keys(actual)])) {
      const step = /^\w+$/.test(key) ? `.${key}` : `[${escapeInvisible(JSON.stringify(key))}]`;
      const fields = { expected: getOwn(expected, key), actual: getOwn(actual, key) };
      yield* diffValues({ path: path + step, steps: [...steps, key], ...fields }, isSame);
    }
  } else yield pair;
}

/** Whether both are lists of the same plain values. That is one difference, and not one for each item that moved. */
function isReordered(expected: Json | undefined, actual: Json | undefined): boolean {
  const [ours, theirs] = [expected, actual].map((list) =>
    Array.isArray(list) && list.every((item) => typeof item !== 'object')
      ? String(list.map((item) => JSON.stringify(item)).sort())
      : undefined,
  );
  return ours !== undefined && ours === theirs;
}

function isSameValue(expected: Json | undefined, actual: Json | undefined, loose: boolean): boolean {
  if (Array.isArray(expected) && Array.isArray(actual)) {
    return (
      expected.length === actual.length &&
      expected.every((item, index) => isSameValue(item, actual[index], loose))
    );
  }
  if (isJsonObject(expected) && isJsonObject(actual)) {
    const keys = Object.keys(expected);
    return (
      keys.length === Object.keys(actual).length &&
      keys.every((key) => isSameValue(expected[key], getOwn(actual, key), loose))
    );
  }
  if (!loose || typeof actual !== 'string') return expected === actual;
  if (typeof expected === 'number') {
    return (
      actual === String(expected) || (/^-?\d+(\.\d+)?$/.test(actual) && parseExactNumber(actual) === expected)
    );
  }
  return (typeof expected === 'boolean' ? String(expected) : expected) === actual;
}
