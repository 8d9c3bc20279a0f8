import { directive, ERROR, INFO, STRICT_ERROR, validation, WARNING } from './entry';

export const EVALUATION_CODES = {
  'invalid-directive-value': directive(ERROR),
  'misplaced-directive': directive(STRICT_ERROR),
  'newer-version': directive(STRICT_ERROR),
  deprecated: directive(WARNING),
  'missing-deprecation-note': directive(STRICT_ERROR),
  'assertion-failed': directive(ERROR),
  'invalid-condition': directive(ERROR),
  'unknown-name-in-condition': directive(WARNING),
  'invalid-import': directive(ERROR),
  'import-not-found': directive(ERROR),
  'import-cycle': directive(ERROR),
  'integrity-mismatch': directive(ERROR),
  'import-not-cached': directive(STRICT_ERROR),
  'lone-file-import': directive(INFO),
  'plugin-version-conflict': directive(ERROR),
  'plugin-version-mismatch': directive(ERROR),
  'interpolation-failed': validation(STRICT_ERROR),
  'field-in-command': validation(WARNING),
  'invalid-expression': validation(ERROR),
  'invalid-macro': validation(ERROR),
};
