import { memoized } from '../../core';
import type { AlpObject, Model } from '../model';

/**
 * Makes a function that lists a model's objects that pass a test, which may read nothing but the object. Rules run at
 * every keystroke, and reading each object's data is slow, so the answer for a file is kept until the file changes.
 */
export function createObjectFilter(
  test: (object: AlpObject) => boolean,
): (model: Pick<Model, 'files'>) => AlpObject[] {
  const filterFile = memoized((objects: readonly AlpObject[]) => objects.filter(test));
  return ({ files }) => {
    const found: AlpObject[] = [];
    for (const { objects } of files.values()) for (const object of filterFile(objects)) found.push(object);
    return found;
  };
}
