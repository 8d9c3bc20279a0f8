import { cached, memoized, nearest, quote, quoteAll, replaceFix } from '../../core';
import { OLD_TYPE_KEYWORD } from '../schema/extension-types';
import type { ObjectType, ObjectTypes } from '../schema/types';
import { intendedType } from '../syntax/markers';
import { type Block, nameSpan } from '../syntax/tree';
import { declaresNewerVersion, predatesVersion9 } from '../syntax/version';
import type { Build } from './context';
import { buildNestingFix } from './nesting-fix';

/** The definition of a block's type, with a finding when there is none. */
export function resolveBlockType(build: Build, block: Block): ObjectType | undefined {
  const { types, tree } = build.setting;
  const known = types.get(block.type);
  if (known) return known;
  const intended = intendedType(block);
  // The parser has reported a malformed marker.
  if (intended !== block.type || intended === '' || /^[^a-z]/.test(intended)) return types.get(intended);

  const at = nameSpan(block);
  // A macro's template that is written as a map has no marker to change.
  const hasMarker = tree.source.charAt(block.start) === '@';
  const changeTo = (type: string, safety: 'safe' | 'guess') =>
    hasMarker ? replaceFix(`Change to ${quote(`@${type}`)}`, safety, at, `@${type}`) : undefined;
  if (block.type === OLD_TYPE_KEYWORD) {
    const code = predatesVersion9(tree) ? 'deprecated-type-definition' : 'removed-type-definition';
    const message =
      'Expected `@type`, found `@type_definition`, which version 9 removed. Write `@type`; the fields are the same.';
    build.report(code, at, message, changeTo('type', 'safe'));
    return types.get('type');
  }

  const meant = nearest(block.type, types);
  const explanation = explainUnknownType(build);
  const advice = meant
    ? `Did you mean ${quote(`@${meant}`)}?`
    : explanation || 'Use a built-in type, or define this one with `@type`.';
  const message = `Expected a known block type, found ${quote(`@${block.type}`)}. ${advice}`;
  const fix = meant ? changeTo(meant, 'guess') : undefined;
  build.report(explanation ? 'unloaded-type' : 'unknown-type', at, message, fix);
  return undefined;
}

/** Returns a sentence on why an unknown type may be valid after all, or false. */
function explainUnknownType({ setting: { tree, typesMayBeMissing } }: Build): string | false {
  return typesMayBeMissing
    ? 'It may come from an import that could not be loaded.'
    : declaresNewerVersion(tree) && 'It may belong to the newer version that the file declares.';
}

/** The type to suggest for a block whose unknown type is only a warning. */
export function guessUnloadedType(build: Build, block: Block): ObjectType | undefined {
  const { types } = build.setting;
  return explainUnknownType(build) ? types.get(nearest(block.type, types) ?? '') : undefined;
}

const getParentTypes = memoized((types: ObjectTypes) => {
  const hosts = new Map<string, ObjectType[]>();
  for (const host of types.values())
    for (const nested of host.nests) cached(hosts, nested, () => []).push(host);
  return hosts;
});

/** `parent` is null at the top level. */
export function checkNesting(
  build: Build,
  block: Block,
  definition: ObjectType,
  parent: ObjectType | null,
): void {
  if (parent ? parent.nests.includes(definition.name) : !definition.nestedOnly) return;
  const name = quote(`@${definition.name}`);
  const hosts = getParentTypes(build.setting.types).get(definition.name)?.slice(0, 5) ?? [];
  const markers = hosts.map((host) => `@${host.name}`);
  const inside = markers.length > 0 ? `inside ${quoteAll(markers, 'or')}` : '';
  const wanted = definition.nestedOnly ? inside : `at the top level${inside && ` or ${inside}`}`;
  const found = parent ? `inside ${quote(`@${parent.name}`)}` : 'at the top level';
  const advice = definition.nestedOnly
    ? 'Indent it two spaces under the block that it belongs to.'
    : 'Move it to the left margin.';
  const message = `Expected ${name} ${wanted}, found it ${found}. ${advice}`;
  const fix = buildNestingFix(build.setting, block, parent);
  build.report('invalid-nesting', nameSpan(block), message, fix);
}
