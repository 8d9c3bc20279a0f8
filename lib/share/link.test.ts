import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import lzString from 'lz-string';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { LIMITS } from '../core/limits';
import { bomb, withChecksum } from '../testing/links';
import { decodeLink, encodeLink } from './link';
import { LinkError } from './link-error';
import { expandedLength } from './link-size';

const SEEDED = { seed: 20, numRuns: 300 };
const linkTo = (value) => withChecksum(lzString.compressToEncodedURIComponent(JSON.stringify(value)));

function faultOf(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof LinkError) return error.reason;
    throw error;
  }
  return 'none';
}

const anyUnit = fc.integer({ min: 0, max: 0xffff }).map((unit) => String.fromCharCode(unit));
const anyText = fc.string({
  unit: fc.oneof(anyUnit, fc.constantFrom('\r\n', '\t', '\uFEFF', '\uD83D', '😀', '__proto__', 'a', '"')),
  maxLength: 200,
  size: 'max',
});
const state = {
  files: { '.alp/project.alp': `\uFEFF@project a\r\n\tname: "${'😀 ~~ é>? '.repeat(40)}"` },
  active: '.alp/project.alp',
  pane: 'ast',
  profile: 'strict',
  env: { CI: '1' },
  now: '2026-01-01T00:00:00Z',
  selection: { line: 1, column: 2, endLine: 2, endColumn: 3 },
  version: '0.1.0',
};
const link = encodeLink(state);

afterEach(() => vi.restoreAllMocks());

describe('a good link', () => {
  test('is lz-string JSON with the start of its SHA-256', () => {
    expect(link).toBe(linkTo(state));
    expect(decodeLink(link)).toEqual(state);
  });

  test.each([
    [
      { a: 'text', b: ['one', 'two'], c: 1, d: [['deep']], e: null, f: {} },
      { a: 'text', b: ['one', 'two'] },
    ],
    [{}, undefined],
    [['a'], undefined],
    ['a', undefined],
  ])('keeps only its valid inputs: %j', (inputs, kept) => {
    expect(decodeLink(linkTo({ ...state, inputs }))).toEqual({ ...state, inputs: kept });
  });

  test('keeps any text unit for unit', () => {
    const paths = fc.constantFrom('a.alp', '__proto__', 'constructor', 'é 😀/b.alp', '.alp/project.alp');
    fc.assert(
      fc.property(fc.uniqueArray(fc.tuple(paths, anyText), { selector: ([path]) => path }), (entries) => {
        const opened = decodeLink(encodeLink({ files: Object.fromEntries(entries) }));
        expect(Object.entries(opened.files)).toEqual(entries);
      }),
      SEEDED,
    );
  });

  test.each([
    ['without its #', link.slice(1)],
    ['in a URL', `https://example.org/v2/play/?q=1${link}`],
    ['percent-encoded', `#${encodeURIComponent(link.slice(1))}`],
    ['percent-encoded twice, # too', encodeURIComponent(encodeURIComponent(`https://example.org/${link}`))],
    ['with its # encoded, and a slash added', `https://example.org/embed/${link.replace('#', '%23')}/`],
    ['percent-encoded three times', encodeURIComponent(encodeURIComponent(encodeURIComponent(link)))],
    ['with spaces for +', link.replaceAll('+', ' ')],
    ['wrapped', link.replace(/.{30}/g, '$&\r\n  ')],
    ['wrapped, then pasted into an address bar', link.replace(/.{30}/g, '$&%20')],
    ['quoted in a reply', `> ${link.replace(/.{30}/g, '$&\n> ')}`],
    ['in a sentence', `See <https://example.org/${link}>.`],
  ])('opens %s', (_, changed) => {
    expect(link).toContain('+');
    expect(decodeLink(changed)).toEqual(state);
  });

  test('drops unknown keys and a view that makes no sense', () => {
    const value = JSON.parse(
      '{"files":{},"later":1,"__proto__":{"pane":"x"},"active":"toString","selection":[]}',
    );
    expect(decodeLink(linkTo(value))).toStrictEqual({ files: {} });
  });

  test.each(readdirSync('fixtures/links').filter((name) => name.endsWith('.txt')))(
    '%s opens for ever',
    (name) => {
      const expected = JSON.parse(readFileSync(`fixtures/links/${name.replace(/txt$/, 'json')}`, 'utf8'));
      expect(decodeLink(readFileSync(`fixtures/links/${name}`, 'utf8'))).toEqual(expected);
    },
  );
});

describe('a bad link', () => {
  test('is called cut wherever it is cut', () => {
    for (let end = 3; end < link.length; end++)
      expect(faultOf(() => decodeLink(link.slice(0, end)))).toBe('cut');
  });

  test('is called altered whichever character changed', () => {
    for (let at = 4; at < link.length; at++) {
      if (link[at] === '/') continue;
      const changed = link.slice(0, at) + (link[at] === '0' ? '1' : '0') + link.slice(at + 1);
      expect(faultOf(() => decodeLink(changed))).toBe('altered');
    }
  });

  test.each([
    ['', 'not-a-link'],
    ['https://example.org/v1/a/b#top', 'not-a-link'],
    ['#v2/abc', 'newer-format'],
    ['#v1/abc%2', 'cut'],
    [withChecksum(''), 'malformed'],
    [withChecksum('a_b'), 'malformed'],
    [withChecksum(lzString.compressToEncodedURIComponent('{')), 'malformed'],
  ])('%j is %s', (text, reason) => expect(faultOf(() => decodeLink(text))).toBe(reason));

  test('throws nothing but a LinkError, whatever is sealed in it', () => {
    const payloads = fc.stringMatching(/^[A-Za-z0-9+$-]{0,40}$/);
    fc.assert(
      fc.property(payloads, (payload) => faultOf(() => decodeLink(withChecksum(payload))) === 'malformed'),
      SEEDED,
    );
  });

  const paths = ['', '../a', '/a', 'C:/a', 'a\\b', 'a//b', './a', 'a/', 'a\0'];
  test.each([
    null,
    { files: [] },
    { files: { a: 1 } },
    { files: { a: '', 'a-b': '', 'a/b': '' } },
    { files: {}, profile: 'lax' },
    { files: {}, env: { a: 1 } },
    { files: {}, now: 1 },
    ...paths.map((path) => ({ files: { [path]: '' } })),
  ])('%j is refused in both directions', (value) => {
    expect(faultOf(() => decodeLink(linkTo(value)))).toBe('malformed');
    expect(faultOf(() => encodeLink(value))).toBe('malformed');
  });
});

describe('size', () => {
  test('is measured exactly without decompressing', () => {
    fc.assert(
      fc.property(anyText, (text) => {
        expect(expandedLength(lzString.compressToEncodedURIComponent(text), 1e6)).toBe(text.length);
      }),
      SEEDED,
    );
    expect(expandedLength(bomb(300), 1e6)).toBe(lzString.decompressFromEncodedURIComponent(bomb(300)).length);
  });

  test('a bomb is refused before any text is built', () => {
    const decompress = vi.spyOn(lzString, 'decompressFromEncodedURIComponent');
    expect(faultOf(() => decodeLink(withChecksum(bomb(300_000))))).toBe('too-large');
    expect(decompress).not.toHaveBeenCalled();
  });

  test.each([
    ['bytes', () => ({ a: 'é'.repeat(LIMITS.linkText / 2), b: 'x' })],
    ['escapes', () => ({ a: '\u0001'.repeat(LIMITS.linkText / 2) })],
    ['files', () => Object.fromEntries(Array.from({ length: LIMITS.treeFiles + 1 }, (_, n) => [n, '']))],
  ])('too many %s make no link', (_, files) => {
    expect(faultOf(() => encodeLink({ files: files() }))).toBe('too-large');
  });
});
