import { expect, test } from 'vitest';
import { restoreFragment } from './encoded-fragment';

test.each([
  ['/%23v1/a+$/0', '/#v1/a+$/0'],
  ['/docs/play/embed/%23v1/a/0/', '/docs/play/embed/#v1/a/0/'],
  ['/embed/?theme=dark%23v1/a/0', '/embed/?theme=dark#v1/a/0'],
  ['/%2523v1%252Fa%252B/0', '/#v1%252Fa%252B/0'],
  ['/%23v2%2fa', '/#v2%2fa'],
])('restores the fragment of %s', (path, restored) => {
  expect(restoreFragment(`https://example.org${path}`)).toBe(`https://example.org${restored}`);
});

test.each(['/', '/#v1/a/0', '/#%23v1/a/0', '/c%23/', '/?q=%23v1'])('leaves %s alone', (path) => {
  expect(restoreFragment(path)).toBe(path);
});
