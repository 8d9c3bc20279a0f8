import { createAnalyzer } from '../analysis/analyze';
import { applyEdits } from '../core/text/edits';
import { LineIndex } from '../core/text/line-index';

// Blocks with their required fields set, so that a test's diagnostics are only those it is about.
// A given line replaces the default with its key.
const defineBlock =
  (type, ...defaults) =>
  (id, ...lines) => {
    const given = lines.flatMap((line) => line.split('\n'));
    const kept = defaults.filter(
      (line) => !given.some((other) => other.startsWith(`${line.split(':')[0]}:`)),
    );
    return [`@${type} ${id}`, ...[...kept, ...given].map((line) => `  ${line}`)].join('\n');
  };

export const task = defineBlock('task', 'name: T', 'priority: medium', 'status: [ ]');
export const feature = defineBlock('feature', 'name: F', 'priority: low', 'lifecycle_stage: implement');
export const agent = defineBlock(
  'agent',
  'name: A',
  'role: qa',
  'responsibilities: [x]',
  'permissions: [read]',
);
export const artifact = defineBlock('artifact', 'type: other');
export const policy = defineBlock('policy');
export const block = (type, ...rest) => defineBlock(type)(...rest);
export const list = (key, ...items) => [`${key}:`, ...items.map((item) => `  - ${item}`)].join('\n');
export const needs = (...ids) => list('depends_on', ...ids.map((id) => `-> ${id}`));

const text = (blocks) => `${blocks.join('\n')}\n`;

/** A workspace with its own blocks and a member, in `apps/<id>`, for each other key. */
export function workspace({ shared = [], ...members }) {
  const entries = Object.keys(members).map((id) => `{ path: "apps/${id}", id: ${id} }`);
  const files = { '.alp/workspace.alp': block('workspace', 'all', 'name: W', list('projects', ...entries)) };
  if (shared.length > 0) files['.alp/governance.alp'] = text(shared);
  for (const [id, blocks] of Object.entries(members)) {
    files[`apps/${id}/.alp/project.alp`] = block(
      'project',
      id,
      'name: P',
      'version: 1.0.0',
      'state: planning',
    );
    files[`apps/${id}/.alp/features/work.alp`] = text(blocks);
  }
  return files;
}

/** `input` is a tree, or the blocks of a lone file. */
export function analyzeWork(input, profile = 'default') {
  const files = Array.isArray(input) ? { 'work.alp': text(input) } : input;
  const { model, diagnostics } = createAnalyzer().analyze({ files, profile });
  const textAt = (place) => {
    const { start, end } = new LineIndex(files[place.file]).span(place);
    return `${place.line} «${files[place.file].slice(start, end)}»`;
  };
  return {
    files,
    model,
    diagnostics,
    textAt,
    find: (id) => model.objects.find((object) => object.id === id),
  };
}

/** Every diagnostic as `severity code line «underlined» message`, each followed by its related places. */
export function workProblems(input, profile = 'default') {
  const { diagnostics, textAt } = analyzeWork(input, profile);
  return diagnostics.flatMap((found) => [
    `${found.severity} ${found.code} ${textAt(found)} ${found.message}`,
    ...(found.related ?? []).map((place) => `  ${textAt(place)} ${place.message}`),
  ]);
}

/** The lines that each fix of each diagnostic changes, as they read afterwards. */
export function workFixes(input, profile = 'default') {
  const { files, diagnostics } = analyzeWork(input, profile);
  return diagnostics.flatMap(({ file, line, fixes = [] }) =>
    fixes.map(({ edits }) => applyEdits(files, edits)[file].split('\n')[line - 1].trim()),
  );
}

export const workCodes = (input) => analyzeWork(input).diagnostics.map(({ code }) => code);

/** The path and text of an Aegis task, as an entry of a tree. */
export const aegisTask = (id, status, dependencies = [], ...lines) => [
  `.context/tasks/${status}/${id}.md`,
  [
    '---',
    `id: ${id}`,
    `title: Do ${id}`,
    `status: ${status}`,
    `dependencies: [${dependencies}]`,
    ...lines,
    '---\n',
  ].join('\n'),
];
