import { describe, expect, test } from 'vitest';
import { discoverTarget } from '../../../lib/cli/disk/target';
import { readArchive } from '../../../lib/files/archive';
import { openFiles } from '../../../lib/files/open';
import { writeZip } from '../../../lib/files/zip';
import { temporaryTree } from '../../../lib/testing/disk';
import { FILE_CHOICES } from '../../../lib/testing/file-choices';
import { droppedCandidates, inputCandidates, pickedCandidates } from './disk';

/** A folder as both a picker's handle and a drop's entry. Opening a file that must stay unread fails. */
function entry(name, files, prefix = '') {
  const names = Object.keys(files).flatMap((path) =>
    path.startsWith(prefix) ? path.slice(prefix.length).split('/', 1) : [],
  );
  const children = [...new Set(names)].map((child) => {
    const text = files[prefix + child];
    if (text === undefined) return entry(child, files, `${prefix}${child}/`);
    const getFile = async () =>
      text === 'SECRET' ? expect.unreachable(`${prefix}${child} was opened`) : new File([text], child);
    return {
      name: child,
      kind: 'file',
      isFile: true,
      getFile,
      file: (done, failed) => getFile().then(done, failed),
    };
  });
  const createReader = () => {
    const left = [...children];
    return { readEntries: (done) => done(left.splice(0, 2)) };
  };
  return { name, kind: 'directory', isDirectory: true, values: () => children, createReader };
}

const byPath = (leftOut) => Object.fromEntries(leftOut.map(({ path, reason }) => [path, reason]));
const summary = ({ files, skipped, failures, others }) => ({
  loaded: files,
  named: byPath([...skipped, ...failures]),
  counted: others,
});
const wrapped = (files) => Object.entries(files).map(([path, text]) => [`shop/${path}`, text]);

const WAYS = {
  'a picked folder': async (files) => summary(await openFiles(await pickedCandidates(entry('shop', files)))),
  'a folder from a file dialog': async (files) => {
    const listed = wrapped(files).map(([path, text]) =>
      Object.assign(new File([text], 'x'), { webkitRelativePath: path }),
    );
    return summary(await openFiles(inputCandidates(listed)));
  },
  'a drop': async (files) => {
    const items = [{ webkitGetAsEntry: () => entry('shop', files) }];
    return summary(await openFiles(await droppedCandidates({ items })));
  },
  'a zip': async (files) => summary(await readArchive(await writeZip(Object.fromEntries(wrapped(files))))),
  'a command': async (files) => {
    const { files: read, skipped, unreadable, others } = await discoverTarget(temporaryTree(files));
    const texts = Object.fromEntries(Object.entries(read).map(([path, bytes]) => [path, String(bytes)]));
    return summary({ files: texts, skipped, failures: unreadable, others: others.length });
  },
};

describe.each(FILE_CHOICES)('$name', ({ files, expected }) => {
  test.each(Object.keys(WAYS))('opens alike from %s', async (way) => {
    expect(await WAYS[way](files)).toEqual(expected);
  });
});

test('a folder that cannot be listed is an error only where files would load from it', async () => {
  const shop = entry('shop', {
    '.alp/project.alp': '',
    '.alp/features/a.alp': '',
    '.alp/.vault/a': '',
    'db/a': '',
  });
  const [alp, db] = shop.values();
  for (const folder of [db, ...alp.values().slice(1)]) folder.values = () => expect.unreachable('no access');
  const { files, failures } = await openFiles(await pickedCandidates(shop));
  expect(Object.keys(files)).toEqual(['.alp/project.alp']);
  expect(failures).toEqual([{ path: '.alp/features/', reason: expect.stringContaining('no access') }]);
});
