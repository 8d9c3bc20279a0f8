const PROJECT = { '.alp/project.alp': '@project p\n' };
const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, '']));
const OUTSIDE = "it lies outside the project's .alp/ folder, and nothing imports it";
const IN_DOT_FOLDER = 'it is in a dot-folder, and nothing imports it';
const UPPER_CASE = 'its extension must be .alp, in lower case';

/**
 * What a folder holds, for every way of opening it. `loaded` are read, `named` are left out with that reason,
 * `counted` are left out and counted, and `unseen` are never looked at.
 */
export const FILE_CHOICES = [
  { name: 'lone files at any depth', loaded: empty('a.alp', 'sub/b.alp'), counted: ['notes.txt'] },
  {
    name: 'a project among lone files',
    loaded: empty('app/.alp/project.alp', 'samples/a.alp', 'templates/project.alp'),
    counted: ['LICENSE'],
  },
  { name: 'a folder of templates', loaded: empty('project.alp', 'task.alp') },
  {
    name: "a project's root, with samples and another project",
    loaded: { ...PROJECT, ...empty('apps/web/.alp/project.alp') },
    named: { 'docs/sample.alp': OUTSIDE, 'notes.alp': OUTSIDE },
    counted: ['README.md', 'src/.alp', 'src/.gitignore'],
  },
  {
    name: 'keys and the state of tools',
    loaded: { ...PROJECT, ...empty('.context/roadmap.md', '.context/ai/rules.yaml', 'planning_document.md') },
    named: { '.alp/credentials.json': 'it is not an .alp file', '.alp/.runtime/last.alp': IN_DOT_FOLDER },
    counted: [
      '.env',
      '.alp/.env',
      '.alp/deploy.pem',
      '.alp/README.md',
      '.alp/.vault/store.jsonl',
      '.alp/.vault/keys.json',
      '.context/.env',
      '.context/.obsidian/keys.json',
      '.context/schema.sql',
      'docs/planning_document.md',
    ],
  },
  {
    name: 'ignored files',
    loaded: {
      ...PROJECT,
      '.alpignore': '*.draft.alp\n',
      '.gitignore': 'local.alp\n',
      ...empty('.alp/local.alp', '.alp/features/.gitignore', '.alp/features/a.alp'),
    },
    named: { '.alp/idea.draft.alp': '.alpignore hides it' },
  },
  {
    name: 'extensions that are nearly right',
    loaded: PROJECT,
    named: {
      '.alp/AGENTS.ALP': UPPER_CASE,
      '.alp/rules.alp.txt': 'it is not an .alp file',
      'b.Alp': UPPER_CASE,
    },
  },
  {
    name: 'imports, wherever they lead',
    loaded: {
      '.alp/project.alp': '!import: "../shared/a.alp"\n!import: "@acme/used"\n@project p\n',
      '.alpignore': 'c.alp\n',
      'shared/a.alp': '!import: ".parts/b.alp"\n',
      '.alp/.parts/b.alp': '!import: "c.alp"\n',
      ...empty('.alp/c.alp', '.alp/.cache/registry/acme/used/plugin.alp'),
    },
    named: { '.alp/.cache/registry/acme/unused/plugin.alp': IN_DOT_FOLDER, 'shared/other.alp': OUTSIDE },
  },
  {
    name: 'cached clones',
    loaded: {
      '.alp/project.alp': '@project p\n@repo lib\n  src: https://example.org/lib.git\n',
      ...empty('.alp/.cache/repos/lib/.alp/project.alp'),
    },
    named: { '.alp/.cache/repos/old/.alp/project.alp': 'no workspace or @repo names its project' },
    counted: ['.alp/.cache/repos/lib/main.c', '.alp/.cache/repos/lib/.context/roadmap.md'],
  },
  {
    name: 'what editors and package managers leave',
    loaded: PROJECT,
    unseen: [
      '.alp/.DS_Store',
      '.alp/._project.alp',
      '.alp/.#project.alp',
      '.alp/.project.alp.swp',
      'node_modules/x/.alp/project.alp',
      '.git/.alp/project.alp',
    ],
  },
].map(({ name, loaded, named = {}, counted = [], unseen = [] }) => ({
  name,
  files: {
    ...Object.fromEntries([...Object.keys(named), ...counted, ...unseen].map((path) => [path, 'SECRET'])),
    ...loaded,
  },
  expected: { loaded, named, counted: counted.length },
}));
