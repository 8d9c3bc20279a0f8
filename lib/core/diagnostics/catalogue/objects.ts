import { ERROR, STRICT_ERROR, STRICT_WARNING, validation, WARNING } from './entry';

export const OBJECT_CODES = {
  'missing-id': validation(ERROR, 'An object has no id'),
  'invalid-id': validation(ERROR, 'An id is malformed'),
  'conflicting-id': validation(ERROR, 'An inline id and an `id` property differ'),
  'duplicate-key': validation(STRICT_ERROR, 'A key is repeated'),
  'missing-fields': validation(STRICT_ERROR, 'Required fields are absent'),
  'invalid-enum': validation(ERROR, 'A value is not one of those allowed'),
  'legacy-enum-spelling': validation(
    STRICT_ERROR,
    'A value is spelled as only the official examples spell it',
  ),
  'wrong-type': validation(ERROR, 'A field has a value of the wrong type'),
  'impossible-date': validation(ERROR, 'A date or time does not exist'),
  'out-of-range': validation(ERROR, 'A number is out of range'),
  'invalid-version': validation(WARNING, 'A `version` is not a semantic version'),
  'inexact-number': validation(STRICT_ERROR, 'A number has more digits than can be held'),
  'wrong-inner-value': validation(
    STRICT_ERROR,
    'A value inside a list or map has the wrong type or cannot exist',
  ),
  'missing-arrow': validation(STRICT_ERROR, 'Text stands where a reference belongs'),
  'expected-list': validation(STRICT_ERROR, 'One value stands where a list belongs'),
  'unknown-field': validation(STRICT_WARNING, 'A field is not part of the type'),
  'misspelled-field': validation(WARNING, 'A field is nearly one that the type has'),
  'unknown-type': validation(ERROR, 'A block type is unknown'),
  'unloaded-type': validation(WARNING, 'A block type may come from a missing import or a newer version'),
  'invalid-nesting': validation(ERROR, 'A block stands where it cannot'),
  'invalid-type-definition': validation(ERROR, 'A `@type` cannot be used'),
  'missing-custom-field': validation(ERROR, 'A property that a `@type` requires is absent'),
  'unknown-custom-field': validation(WARNING, 'A field is not part of a custom type'),
  'removed-type-definition': validation(ERROR, '`@type_definition` no longer exists'),
  'deprecated-type-definition': validation(
    WARNING,
    '`@type_definition` is used in a file from before version 9',
  ),
};
