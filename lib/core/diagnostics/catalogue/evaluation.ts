import { directive, ERROR, INFO, STRICT_ERROR, validation, WARNING } from './entry';

export const EVALUATION_CODES = {
  'invalid-directive-value': directive(ERROR, 'A directive has a bad value'),
  'misplaced-directive': directive(STRICT_ERROR, 'A directive stands where it has no effect'),
  'newer-version': directive(STRICT_ERROR, 'The file declares a version above 80'),
  deprecated: directive(WARNING, 'An object or file is marked deprecated'),
  'missing-deprecation-note': directive(STRICT_ERROR, '`!deprecated` has no note'),
  'assertion-failed': directive(ERROR, 'An `!assert` is false or cannot be evaluated'),
  'invalid-condition': directive(ERROR, 'An `!if` does not parse or cannot be evaluated'),
  'unknown-name-in-condition': directive(WARNING, 'An `!if` names something unknown'),
  'invalid-import': directive(ERROR, 'An import or a plugin dependency is malformed or forbidden'),
  'import-not-found': directive(ERROR, 'An imported file is missing'),
  'import-cycle': directive(ERROR, 'Files import each other'),
  'integrity-mismatch': directive(ERROR, 'A cached import differs from its `!integrity` hash'),
  'import-not-cached': directive(STRICT_ERROR, 'A remote or registry import is not in the tree'),
  'lone-file-import': directive(INFO, 'A lone file imports something that it cannot reach'),
  'plugin-version-conflict': directive(ERROR, 'No version of a plugin satisfies every request'),
  'plugin-version-mismatch': directive(ERROR, 'The version of a plugin is outside the range asked for'),
  'interpolation-failed': validation(STRICT_ERROR, 'A `${ }` gives no value'),
  'field-in-command': validation(
    WARNING,
    'A field was filled into a command where a shell variable may be meant',
  ),
  'invalid-expression': validation(ERROR, 'A `condition` or `iterate_over` does not parse'),
  'invalid-macro': validation(ERROR, 'A macro cannot be expanded'),
};
