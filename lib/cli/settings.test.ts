import { expect, test } from 'vitest';
import { decodeLink } from '../share/link';
import { lines, PROJECT, project, task } from '../testing/analysis';
import { useCommands } from '../testing/commands';
import { temporaryTree } from '../testing/disk';
import { analyzeTarget } from './analyze-target';
import { discoverTarget } from './disk/target';

const { playground, parse } = useCommands();
const FILE = 'alp-playground.json';
const DANGLING = task('a', '  depends_on:', '    - -> gone');
const RAISES = '{ "rules": { "dangling-reference": "error", "lone-file-reference": "error" } }';

async function check(path) {
  const { diagnostics } = analyzeTarget(await discoverTarget(path), {});
  return diagnostics.map(({ severity, code }) => `${severity} ${code}`);
}

test.each(['', '/.alp', '/.alp/features/a.alp', `/${FILE}`])(
  'a project has its settings when the path ends in "%s"',
  async (end) => {
    const root = temporaryTree({ ...project({ 'features/a.alp': DANGLING }), [FILE]: RAISES });
    expect(await check(root + end)).toEqual(['error dangling-reference']);
  },
);

test('a member has its workspace’s settings, and a lone file those beside it', async () => {
  const root = temporaryTree({
    '.alp/workspace.alp': lines('@workspace all', '  name: All', '  projects:', '    - glob: "apps/*"'),
    'apps/a/.alp/project.alp': PROJECT,
    'apps/a/.alp/features/a.alp': DANGLING,
    'lone.alp': DANGLING,
    [FILE]: RAISES,
  });
  expect(await check(`${root}/apps/a`)).toEqual(['error dangling-reference']);
  expect(await check(`${root}/lone.alp`)).toEqual(['error lone-file-reference']);
});

test('a mistake in the settings is reported with any one file, and so are misplaced settings', async () => {
  const broken = temporaryTree({ ...project({}), [FILE]: '{' });
  expect(await check(`${broken}/.alp/project.alp`)).toEqual(['error invalid-settings']);
  expect(await check(temporaryTree(project({ [FILE]: RAISES })))).toEqual(['warning unused-settings']);
});

test('the file’s profile holds unless one is given, and goes into a link', () => {
  const files = { ...project({ 'features/a.alp': DANGLING }), [FILE]: '{ "profile": "strict" }' };
  const root = temporaryTree(files);
  expect(playground(root, ['check']).status).toBe(1);
  expect(playground(root, ['check', '--profile', 'default']).status).toBe(0);
  const link = decodeLink(playground(root, ['link']).stdout);
  expect([link.files, link.profile]).toEqual([files, undefined]);
});

test('under portable settings, the verdict does not advise the portable profile', () => {
  const { stdout } = playground(temporaryTree({ ...project({}), [FILE]: '{ "profile": "portable" }' }), [
    'check',
  ]);
  expect(stdout).toMatch(/official tools reject this file\.\n$/);
});

test('settings that Git ignores stay out of a lone file’s link', () => {
  const root = temporaryTree({ 'a.alp': DANGLING, [FILE]: RAISES, '.gitignore': FILE });
  const { stdout, stderr } = playground(root, ['link', 'a.alp']);
  expect(Object.keys(decodeLink(stdout).files)).toEqual(['a.alp']);
  expect(stderr).toContain(`${FILE} stays behind: .gitignore hides it.`);
});

test('the compliance protocol ignores settings and comments', () => {
  const raised = temporaryTree({ ...project({ 'features/a.alp': DANGLING }), [FILE]: RAISES });
  expect(parse(raised, ['.']).status).toBe(0);
  const allowed = temporaryTree({ 'a.alp': '// allow: missing-id\n@task\n' });
  expect(parse(allowed, ['a.alp']).stderr).toContain('[missing-id]');
});
