import { expect, test } from 'vitest';
import { CORE_TYPES } from './core-types';
import { describeType, parsePropertyType } from './property-types';

test.each([
  ...['String', 'Number', 'Boolean', 'Date', 'DateTime', 'Duration', 'Status', 'Ref', 'List'],
  ...['List[Ref]', 'List[String]', 'Enum[a, b]', 'Enum[__proto__]'],
])('%s is a property type, and is described as it is written', (text) => {
  const type = parsePropertyType(text);
  expect(type && describeType(type)).toBe(text);
});

test.each([
  [' List[ Ref ] ', 'List[Ref]'],
  ['Enum[a,b ,  c]', 'Enum[a, b, c]'],
  [`Enum['in review', "done"]`, 'Enum[in review, done]'],
])('%s reads as %s', (text, described) => {
  const type = parsePropertyType(text);
  expect(type && describeType(type)).toBe(described);
});

test.each([
  '',
  'string',
  'Text',
  'Enum',
  'Enum[]',
  'Enum[a,,b]',
  'Enum[a',
  'List[Number]',
  'List[List[Ref]]',
  'constructor',
])('"%s" is no property type', (text) => expect(parsePropertyType(text)).toBeUndefined());

test.each([
  ['feature', 'tasks', 'List[Ref → task]'],
  ['feature', 'progress', 'Number (0 to 100)'],
  ['workflow', 'steps', 'List[String or Map]'],
  ['agent', 'limits', 'Map'],
  ['agent', 'workspace_access', 'List or "all"'],
  ['policy', 'applies_to', 'List[Ref → agent or "*"], or one item'],
])('@%s %s is shown as %s', (type, key, described) => {
  const field = CORE_TYPES.get(type)?.fields.get(key);
  expect(field && describeType(field.type)).toBe(described);
});
