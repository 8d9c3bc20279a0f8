import { getOwn, isJsonObject, type Json, truncate } from '../core';

export interface Difference {
  /** Where in the value, such as `[0].priority`. */
  path: string;
  /** Short JSON; undefined where that side has nothing. */
  expected: string | undefined;
  actual: string | undefined;
}

const MAX_PREVIEW_LENGTH = 200;

/** The places at which two values differ, lazily. The order of keys does not count; that of items does. */
export function* differences(
  expected: Json | undefined,
  actual: Json | undefined,
  path = '',
): Generator<Difference> {
  if (Array.isArray(expected) && Array.isArray(actual)) {
    for (let index = 0; index < Math.max(expected.length, actual.length); index++) {
      yield* differences(expected[index], actual[index], `${path}[${index}]`);
    }
  } else if (isJsonObject(expected) && isJsonObject(actual)) {
    for (const key of new Set([...Object.keys(expected), ...Object.keys(actual)])) {
      const step = /^\w+$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
      yield* differences(getOwn(expected, key), getOwn(actual, key), path + step);
    }
  } else if (expected !== actual) {
    yield { path: path || '(the whole output)', expected: preview(expected), actual: preview(actual) };
  }
}

function preview(value: Json | undefined): string | undefined {
  if (value === undefined) return undefined;
  // The number of values is capped, since a parser's output may be nested too deeply for `JSON.stringify`.
  let room = MAX_PREVIEW_LENGTH;
  const text = JSON.stringify(value, (_, item: Json) => (room-- > 0 ? item : undefined));
  return truncate(text, MAX_PREVIEW_LENGTH);
}
