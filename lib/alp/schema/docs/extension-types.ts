import type { TypeDocs } from './types';

const PLUGIN_DEPENDENCY = {
  plugin: 'The plugin that is needed, as `@namespace/name`.',
  version: 'The versions that will do, as a range such as `^1.2.0`.',
};

const PROPERTY = {
  name: 'The key that blocks of the new type write.',
  type: 'What it holds, such as `String`, `List[Ref]` or `Enum[a, b]`.',
  required: 'Whether a block without it is an error.',
};

export const EXTENSION_DOCS: TypeDocs = {
  macro: {
    doc: 'Makes one object from a template for each item of a list; the results take its place.',
    fields: {
      iterate_over: 'The items: an inline list, or an expression that gives a list.',
      as: 'What `${ }` in the template calls the current item, when not `item`.',
      template: 'The block to repeat, with `${ }` where the copies differ.',
    },
  },
  plugin: {
    doc: 'Describes a file of custom types that projects load with `!import`.',
    fields: {
      name: 'What people call the plugin.',
      version: 'Its version, such as `1.2.0`, which ranges in imports are matched against.',
      author: 'Who maintains it.',
      types: 'The types that it provides.',
      dependencies: ['The other plugins that it builds on.', PLUGIN_DEPENDENCY],
    },
  },
  type: {
    doc: 'Adds a block type to the whole project, checked as the built-in ones are.',
    fields: {
      type_name: 'The word after `@` in blocks of the new type.',
      properties: ['Its fields, each with a `name`, a `type` and whether it is `required`.', PROPERTY],
      allowed_nested: 'The block types that may stand inside it, such as `accept`.',
    },
  },
  package: {
    doc: 'Describes a bundle of `.alp` files for publishing to a registry.',
    fields: {
      namespace: 'The owner that it is published under.',
      entry: 'The file that an import of it loads.',
      dependencies: 'The packages that it needs, each with a range of versions.',
    },
  },
};
