import { BOOLEAN, EXPRESSION, LIST, listOf, mapOf, optional, refs, required, STRING } from './builders';
import { objectType } from './object-type';

/** What `@type` was called before version 9. */
export const OLD_TYPE_KEYWORD = 'type_definition';

const PLUGIN_DEPENDENCY = mapOf({
  plugin: optional(STRING),
  version: optional(STRING),
});

const PROPERTY = mapOf({
  name: optional(STRING),
  type: optional(STRING),
  required: optional(BOOLEAN),
});

export const EXTENSION_TYPES = [
  objectType('macro', {
    fields: {
      iterate_over: required(EXPRESSION),
      as: optional(STRING),
      template: required({ kind: 'Template' }),
    },
  }),
  objectType('plugin', {
    fields: {
      name: required(STRING),
      version: required(STRING),
      author: optional(STRING),
      types: optional(refs('type')),
      dependencies: optional(listOf(PLUGIN_DEPENDENCY)),
    },
  }),
  objectType('type', {
    fields: {
      type_name: required(STRING),
      properties: required(listOf(PROPERTY)),
      allowed_nested: optional(LIST),
    },
  }),
  objectType('package', {
    fields: {
      namespace: optional(STRING),
      entry: optional(STRING),
      dependencies: optional({ kind: 'Map' }),
    },
  }),
];
