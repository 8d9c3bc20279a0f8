import { BOOLEAN, EXPRESSION, LIST, listOf, mapOf, optional, refs, required, STRING } from './builders';
import { objectType } from './object-type';

/** What `@type` was called before version 9. */
export const OLD_TYPE_KEYWORD = 'type_definition';

const PLUGIN_DEPENDENCY = mapOf({
  plugin: optional(STRING, 'The plugin that is needed, as `@namespace/name`.'),
  version: optional(STRING, 'The versions that will do, as a range such as `^1.2.0`.'),
});

const PROPERTY = mapOf({
  name: optional(STRING, 'The key that blocks of the new type write.'),
  type: optional(STRING, 'What it holds, such as `String`, `List[Ref]` or `Enum[a, b]`.'),
  required: optional(BOOLEAN, 'Whether a block without it is an error.'),
});

export const EXTENSION_TYPES = [
  objectType('macro', {
    doc: 'Makes one object from a template for each item of a list; the results take its place.',
    fields: {
      iterate_over: required(EXPRESSION, 'The items: an inline list, or an expression that gives a list.'),
      as: optional(STRING, 'What `${ }` in the template calls the current item, when not `item`.'),
      template: required({ kind: 'Template' }, 'The block to repeat, with `${ }` where the copies differ.'),
    },
  }),
  objectType('plugin', {
    doc: 'Describes a file of custom types that projects load with `!import`.',
    fields: {
      name: required(STRING, 'What people call the plugin.'),
      version: required(STRING, 'Its version, such as `1.2.0`, which ranges in imports are matched against.'),
      author: optional(STRING, 'Who maintains it.'),
      types: optional(refs('type'), 'The types that it provides.'),
      dependencies: optional(listOf(PLUGIN_DEPENDENCY), 'The other plugins that it builds on.'),
    },
  }),
  objectType('type', {
    doc: 'Adds a block type to the whole project, checked as the built-in ones are.',
    fields: {
      type_name: required(STRING, 'The word after `@` in blocks of the new type.'),
      properties: required(
        listOf(PROPERTY),
        'Its fields, each with a `name`, a `type` and whether it is `required`.',
      ),
      allowed_nested: optional(LIST, 'The block types that may stand inside it, such as `accept`.'),
    },
  }),
  objectType('package', {
    doc: 'Describes a bundle of `.alp` files for publishing to a registry.',
    fields: {
      namespace: optional(STRING, 'The owner that it is published under.'),
      entry: optional(STRING, 'The file that an import of it loads.'),
      dependencies: optional({ kind: 'Map' }, 'The packages that it needs, each with a range of versions.'),
    },
  }),
];
