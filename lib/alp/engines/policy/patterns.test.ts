import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAction, readPattern } from './patterns';

function matching(entry: string, allows: boolean, paths: string[]): string[] {
  const { match } = readPattern('path', entry, allows);
  return paths.filter((path) => match(readAction('path', path), 0) > 0);
}

test.each([
  ['**.pem', ['a.pem', 'certs/old/.a.pem'], ['a.pem.txt', 'a.pem/b']],
  ['src/**.key', ['src/a.key', 'src/a/b.key'], ['a.key', 'srcs/a.key']],
  ['**secret**', ['a/my-secrets/b'], ['a/secre/t']],
  ['*.pem', ['a.pem'], ['certs/a.pem']],
  ['**/test/**', ['test/a', 'a/test/b'], ['latest/a']],
  ['app/[id]/**', ['app/[id]/page.tsx', 'app/[id]'], ['app/id/a', 'app/[ids]/a']],
  ['app/[...slug]/*', ['app/[...slug]/a'], ['app/slug/a', 'app/[slug]/a']],
  ['app/[[...slug]]/*', ['app/[[...slug]]/a'], ['app/[...slug]/a']],
  ['app/[*]/**', ['app/[id]/a', 'app/[[...slug]]/a'], ['app/id/a']],
  ['app/[id]/v[0-9].[jt]s', ['app/[id]/v1.ts'], ['app/[id]/vx.ts']],
  ['logs/[ab]/[a-z0-9].txt', ['logs/a/7.txt', 'logs/[ab]/x.txt'], ['logs/c/7.txt']],
  ['app/(shop)/@modal/(.)cart/**', ['app/(shop)/@modal/(.)cart/a'], ['app/shop/@modal/(.)cart/a']],
  ['app/{[id],(shop)}/**', ['app/[id]/a', 'app/(shop)/a'], ['app/shop/a']],
  ['{a,b}/**.{pem,key}', ['a/x/y.key', '{a,b}/x.{pem,key}'], ['c/y.key']],
  ['{{name}}/**', ['{{name}}/a'], ['name/a']],
  ['{./keys/,./a.txt}', ['keys/x/y', 'a.txt'], ['keys2/x']],
  ['src/{old/,}*.ts', ['src/old/a.ts', 'src/a.ts'], ['src/old/x/a.ts']],
  ['.\\app\\[id]\\(shop)\\', ['app/[id]/(shop)/a', 'app\\[id]\\(shop)\\a'], ['app/[id]/a']],
  ['app/\\[ab\\]/\\(shop\\)/**', ['app/[ab]/(shop)/a'], ['app/a/(shop)/a']],
  ['./keys/ ', ['keys/a/b', './keys/', 'x/../keys//a'], ['keys2/a', 'keys/../a']],
  ['c:\\keys\\**', ['C:/keys/a'], ['D:/keys/a', 'keys/a']],
  ['caf\u00E9/**', ['cafe\u0301/a'], ['cafe/a']],
])('%s matches the same paths in every list', (entry, matched, others) => {
  for (const allows of [false, true])
    expect(matching(entry, allows, [...matched, ...others])).toEqual(matched);
});

test.each([
  ['app/[id]/**', 'app/[id]/a', ['app/i/a']],
  ['pages/[post-id].tsx', 'pages/[post-id].tsx', ['pages/p.tsx']],
  ['app/[...all]/**', 'app/[...all]/a', ['app/a/a']],
  ['app/{[[...slug]],x}/*', 'app/[[...slug]]/a', ['app/s]/a']],
  ['**.md', 'docs/a.md', ['../a.md', '/a.md', 'C:\\a.md', '~/a.md', '~/../a.md']],
  ['../**', '../lib/a', ['../../a']],
  ['~/**', '~/a', ['~/../a']],
])('%s allows less than it denies', (entry, meant, doubtful) => {
  expect(matching(entry, true, [meant, ...doubtful])).toEqual([meant]);
  expect(matching(entry, false, [meant, ...doubtful])).toEqual([meant, ...doubtful]);
});

test('a folder of any name is covered by that name and `/**`', () => {
  const name = fc.string({ unit: fc.constantFrom(...'ab[]{}(),!^-:', '[:digit:]', '...'), minLength: 1 });
  const property = fc.property(name, name, fc.boolean(), (outer, inner, allows) => {
    const path = `${outer}/${inner}/a.ts`;
    expect(matching(`${outer}/${inner}/**`, allows, [path])).toEqual([path]);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
