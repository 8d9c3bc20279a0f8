import type { LibraryFunction } from './call';
import { CRYPTO_FUNCTIONS } from './crypto';
import { DATE_FUNCTIONS } from './date';
import { GENERAL_FUNCTIONS } from './general';
import { MATH_FUNCTIONS } from './math';
import { TEXT_FUNCTIONS } from './text';

export { formatSignature, type LibraryFunction } from './call';

const ALL = [
  ...GENERAL_FUNCTIONS,
  ...TEXT_FUNCTIONS,
  ...DATE_FUNCTIONS,
  ...MATH_FUNCTIONS,
  ...CRYPTO_FUNCTIONS,
];

/** The functions by full name, such as `string.trim`. */
export const FUNCTIONS: ReadonlyMap<string, LibraryFunction> = new Map(
  ALL.map((entry) => [entry.name, entry]),
);

/** The functions that can be called as methods, by short name: `name.trim()` is `string.trim(name)`. */
export const METHODS: ReadonlyMap<string, LibraryFunction> = new Map(
  ALL.filter(({ parameters }) => parameters.length > 0).map((entry) => [
    entry.name.replace(/.*\./, ''),
    entry,
  ]),
);

export const NAMESPACES: ReadonlySet<string> = new Set(
  ALL.flatMap(({ name }) => name.split('.').slice(0, -1)),
);
