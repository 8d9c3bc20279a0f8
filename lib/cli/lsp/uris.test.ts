import { expect, test } from 'vitest';
import { toFilePath } from './uris';

test('every spelling of a Windows drive gives one path', () => {
  const uris = ['file:///C:/a%20b/x.alp', 'file:///c%3A/a%20b/x.alp', 'file:///C%3a/a b/x.alp'];
  const paths = new Set(uris.map(toFilePath));
  expect([...paths]).toEqual([expect.stringMatching(/c:[/\\]a b[/\\]x\.alp$/)]);
});
