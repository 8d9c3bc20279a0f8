import { expect, test } from 'vitest';
import { Analyzer } from '../analysis';
import { diffFiles, type Files, PROFILES, type Profile } from '../core';
import { Session } from './session';

const FIELDS = '  name: P\n  version: 1.0.0\n  state: planning\n';
const ACCEPTED = `@project\n  id: p\n${FIELDS}`;
const REJECTED = `@project p\n${FIELDS}`;

function open(files: Files, profile?: Profile): Session {
  const session = new Session(new Analyzer());
  session.update(diffFiles({}, files), { profile });
  return session;
}

test.each(PROFILES)('the verdict is the same under the %s profile', async (profile) => {
  expect(await open({ 'a.alp': REJECTED }, profile).ask('portability')).toEqual({
    verdict: 'rejects',
    text: `${profile === 'portable' ? '' : 'Valid, but '}ALP’s official tools reject this file.`,
    hasDetails: true,
  });
});

test.each([
  [{ 'a.alp': ACCEPTED, 'b.alp': '// Nothing.\n' }, 'ALP’s official tools accept both files.'],
  [{ 'a.alp': '@task\n\tid: a\n' }, 'ALP’s official tools: no verdict until every file parses.'],
  [{ 'a.md': '# A\n' }, undefined],
])('%j has no details, and has room for a line only if there is one', async (files, text) => {
  const session = open(files);
  expect(await session.ask('portability')).toMatchObject({ text, hasDetails: false });
  const { hasAlpFiles } = await session.ask('problemRows', { first: 0, count: 1, shown: [] });
  expect(hasAlpFiles).toBe(text !== undefined);
});

test('Try and the Board give under the portable profile what they give under the default one', async () => {
  const file = '.context/tasks/planned/a.md';
  const files = { 'a.alp': REJECTED, [file]: '---\nid: TASK-001\ntitle: A\nstatus: planned\n---\n# A\n' };
  const cursor = { file: 'a.alp', line: 2, column: 1 };
  const use = async (session: Session) => ({
    tried: await session.ask('tryExpression', { cursor, text: 'name' }),
    moved: await session.ask('aegisMoveTask', file, { file, to: 'active', now: '2026-01-01T00:00:00Z' }),
  });
  const answers = await use(open(files, 'portable'));
  expect(answers).toMatchObject({
    tried: { result: { json: '"P"' } },
    moved: { open: '.context/tasks/active/a.md' },
  });
  expect(answers).toEqual(await use(open(files)));
});
