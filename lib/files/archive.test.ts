import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../core/limits';
import { readFolder } from '../testing/disk';
import { buildZip } from '../testing/zips';
import { readArchive, writeArchive } from './archive';

const read = (zip) => readArchive(new Blob([zip]));
const pathsOf = async (...paths) =>
  Object.keys((await read(buildZip(Object.fromEntries(paths.map((path) => [path, 'x']))))).files).sort();
const refusalsOf = ({ failures }) => failures.map(({ path, reason }) => `${path}: ${reason}`);

/** Where the zip's directory describes its last entry. */
const lastEntry = (zip) => zip.lastIndexOf('PK\x01\x02');

describe('a zip made here', () => {
  test('gives back every path, byte and empty folder', async () => {
    const files = {
      'one/README.md': '',
      'one/.alp/project.alp': '\uFEFF@project a\r\n\tname: "é 🙂"',
      'one/.DS_Store': 'kept',
    };
    const tree = { files, folders: ['one/.alp/features/'] };
    expect(await read(await writeArchive(tree))).toEqual({ ...tree, failures: [], skipped: [], others: 0 });
  });

  test('holds an Aegis tree', async () => {
    const files = readFolder('fixtures/examples/aegis');
    expect((await read(await writeArchive({ files }))).files).toEqual(files);
  });

  test.each(['constructor', '1', 'toString/a.alp', 'a b/é 🙂.alp'])('keeps a file named %s', async (path) => {
    expect((await read(await writeArchive({ files: { [path]: 'x' } }))).files).toEqual({ [path]: 'x' });
  });
});

describe('a zip made elsewhere', () => {
  test("loses Finder's junk files and wrapping folder, and its accents are composed", async () => {
    expect(
      await pathsOf(
        'shop/',
        'shop/.alp/project.alp',
        'shop/.alp/cafe\u0301.alp',
        'shop/.alp/.DS_Store',
        'shop/src/main.ts',
        '__MACOSX/shop/.alp/._project.alp',
      ),
    ).toEqual(['.alp/caf\u00E9.alp', '.alp/project.alp']);
  });

  test("reads Explorer's backslashes and code page", async () => {
    const zip = buildZip({ 'shop\\.alp\\cafX.alp': 'x', 'shop\\.alp\\Thumbs.db': '' });
    zip[zip.lastIndexOf('cafX') + 3] = 0x82;
    expect((await read(zip)).files).toEqual({ '.alp/café.alp': 'x' });
  });

  test.each([
    [['.alp/project.alp'], ['.alp/project.alp']],
    [
      ['project.alp', 'features/a.alp'],
      ['.alp/features/a.alp', '.alp/project.alp'],
    ],
    [['alp/project.alp'], ['.alp/project.alp']],
    [['a.alp', 'notes.txt'], ['a.alp']],
    [
      ['app/.context/roadmap.md', 'app/planning_document.md'],
      ['.context/roadmap.md', 'planning_document.md'],
    ],
    [
      ['current_state.md', 'tasks/active/a.md'],
      ['.context/current_state.md', '.context/tasks/active/a.md'],
    ],
  ])('of %j gives %j', async (paths, expected) => {
    expect(await pathsOf(...paths)).toEqual(expected);
  });
});

describe('an entry is refused by name, and the rest load', () => {
  const GOOD = { '.alp/project.alp': 'x' };

  test('when it leaves the tree or is not UTF-8', async () => {
    const result = await read(
      buildZip({ ...GOOD, '../up.alp': '', '/root.alp': '', '.alp/old.alp': new Uint8Array([0xe9]) }),
    );
    expect(result.files).toEqual(GOOD);
    expect(refusalsOf(result)).toEqual([
      '../up.alp: it lies outside the tree',
      '/root.alp: it lies outside the tree',
      '.alp/old.alp: it is not UTF-8 text',
    ]);
  });

  test('when it expands past the limit, whatever size it declares', async () => {
    const zip = buildZip({ ...GOOD, '.alp/big.alp': new Uint8Array(LIMITS.fileSize + 1) });
    expect(refusalsOf(await read(zip))).toEqual([expect.stringMatching(/^.alp\/big.alp: it is 16.1 MiB/)]);
    zip.writeUInt32LE(10, lastEntry(zip) + 24);
    const result = await read(zip);
    expect(result.files).toEqual(GOOD);
    expect(refusalsOf(result)).toEqual([
      expect.stringMatching(/^.alp\/big.alp: .* the size that it declares/),
    ]);
  });

  test.each([
    [8, 1, 'protected by a password'],
    [10, 12, 'other than deflate'],
    [16, 0, 'fails its checksum'],
    [40, 0o120777, 'symbolic link'],
  ])('with %i bytes into its record set to %i: %s', async (offset, value, cause) => {
    const zip = buildZip({ ...GOOD, '.alp/odd.alp': 'text' });
    zip.writeUInt16LE(value, lastEntry(zip) + offset);
    const result = await read(zip);
    expect(result.files).toEqual(GOOD);
    expect(result.failures).toEqual([{ path: '.alp/odd.alp', reason: expect.stringContaining(cause) }]);
  });
});

test('a cut zip, or another kind of file, is named as such', async () => {
  for (const content of ['', '@task a\n', buildZip({ 'a.alp': 'x' }).subarray(0, -5)]) {
    await expect(read(content)).rejects.toThrow('not a zip');
  }
});

test('a zip with any one byte changed never gives wrong text', async () => {
  const text = '@task a\n'.repeat(20);
  const zip = buildZip({ 'a.alp': text });
  const changed = fc.asyncProperty(fc.nat(zip.length - 1), fc.nat(255), async (at, byte) => {
    const outcome = await read(zip.with(at, byte)).catch((error) => error);
    if (outcome instanceof Error) expect(outcome.message).toMatch(/not a zip|damaged/);
    else expect(Object.values(outcome.files).filter((found) => found !== text)).toEqual([]);
  });
  await fc.assert(changed, { seed: 1, numRuns: 1_000 });
});
