import fc from 'fast-check';
import { FIXABLE_MISTAKES, findMistakePlaces, makeMistake } from '../hunt/generate/mistakes';

/** Each takes a tree and a number, and makes its mistake at that one of the places where it can be made. */
export const MISTAKES = FIXABLE_MISTAKES.map((mistake) => (files, pick) => {
  const places = Object.entries(files).flatMap(([path, text]) =>
    path.endsWith('.alp') ? findMistakePlaces(text, mistake).map((index) => [path, index]) : [],
  );
  if (places.length === 0) return files;
  const [path, index] = places[pick % places.length];
  return { ...files, [path]: makeMistake(files[path], mistake, index) };
});

/** A function that makes one mistake in a tree. */
export const mistakeArbitrary = fc.tuple(fc.constantFrom(...MISTAKES), fc.nat()).map(
  ([make, pick]) =>
    (files) =>
      make(files, pick),
);
