import { expect, test } from 'vitest';
import { listOf, mapOf, oneOf, optional, STRING, toFieldMap } from '../builders';
import { DocIndex } from './lookup';

const FIELDS = toFieldMap({
  note: optional(STRING),
  parts: optional(listOf(mapOf({ size: optional(oneOf('small')) }))),
});
const withSizes = (sizes) => ({ note: 'A.', parts: ['B.', { size: ['C.', sizes] }] });
const DOCS = withSizes({ small: 'D.' });

test.each([
  [{ parts: DOCS.parts }, 'do not explain `note` in @box.'],
  [{ ...DOCS, gone: 'E.' }, 'explain `gone` in @box, which has none.'],
  [{ ...DOCS, parts: 'B.' }, 'do not explain `size` in @box.parts.'],
  [{ ...DOCS, note: ['A.', { gone: 'E.' }] }, 'explain `gone` in @box.note, which has none.'],
  [withSizes({}), 'do not explain `small` in @box.parts.size.'],
  [withSizes({ small: 'D.', gone: 'E.' }), 'explain `gone` in @box.parts.size, which has none.'],
])('prose that differs from its table is refused: %#', (docs, message) => {
  expect(() => new DocIndex().addFields('@box', FIELDS, docs)).toThrow(message);
});
