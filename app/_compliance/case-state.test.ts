import { expect, test } from 'vitest';
import { judgeEngine } from '../../lib/compliance/engine';
import { readSuite, unpackSuite } from '../../lib/compliance/suite';
import { decodeLink, encodeLink } from '../../lib/share/link';
import { packSuite } from '../_build/suite';
import { toLinkState } from './case-state';

const cases = readSuite(unpackSuite(JSON.parse(JSON.stringify(packSuite()))));
const failing = (items) =>
  items.filter((item) => judgeEngine(item, { strict: true }).verdict.failure).map(({ name }) => name);

test('the suite survives its way to the page, bytes that are not UTF-8 included', () => {
  expect(cases.length).toBeGreaterThanOrEqual(500);
  expect(failing(cases)).toEqual([]);
});

test('every case fits a link and means the same there, but one whose bytes only a disk can hold', () => {
  const opened = cases.map((item) => ({ ...item, files: decodeLink(encodeLink(toLinkState(item))).files }));
  expect(failing(opened)).toEqual(['invalid/04-latin-1-bytes']);
});
