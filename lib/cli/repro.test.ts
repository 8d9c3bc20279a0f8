import { expect, onTestFinished, test, vi } from 'vitest';
import { decodeLink } from '../share';
import { baseOption } from './address';
import { buildReproLink } from './repro';

const readBase = (base) => baseOption().parseArg(base, undefined);

test.each(['', '/play/', '../a:1/', 'https://example.org:8/a?b#c', 'file:///site/', 'app://x'])(
  'the base %j is kept',
  (base) => expect(readBase(base)).toBe(base),
);

test.each(['localhost:4244', '127.0.0.1:80/play/', '[::1]:80', 'http://', 'http://a b/', '://a'])(
  'the base %j is refused',
  (base) => expect(() => readBase(base)).toThrow('Expected'),
);

test('megabytes of output are cut, or left out with a note if they are the objects', () => {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  const [files, flood] = [{ 'a.alp': '' }, 'x'.repeat(2 ** 21)];
  const open = (stdout) =>
    decodeLink(buildReproLink('', files, { name: 'p', outcome: { exitCode: 0, stdout, stderr: flood } }));
  expect(JSON.stringify(open(flood).observed).length).toBeLessThan(20_000);
  expect(write).not.toHaveBeenCalled();
  const link = open(JSON.stringify([flood]));
  expect([link.files, link.observed]).toEqual([files, undefined]);
  expect(write).toHaveBeenCalledWith(expect.stringContaining('holds only the files'));
});
