import { readFixtureFolder } from '../../app/_build/fixtures';
import { createAnalyzer } from '../analysis/analyze';
import { applyEdits } from '../core/text/edits';
import { brief, run } from './analysis';

export const NOW = '2031-05-06T07:08:09Z';
export const SKELETON = readFixtureFolder('aegis');

const COMMON = { title: 'Work', created: '2030-01-01T09:00:00Z', updated: '2030-01-02T09:00:00Z' };

/** A record from its fields, each as YAML. One that is undefined is left out. */
export function record(fields, body = '') {
  const entries = Object.entries(fields).filter(([, yaml]) => yaml !== undefined);
  return `---\n${entries.map(([key, yaml]) => `${key}: ${yaml}\n`).join('')}---\n${body}`;
}

/** A complete task. From line 2: id, title, created, updated, memory_types, status, priority, phase, dependencies, references. */
export const aegisTask = (id, fields = {}, body = '') =>
  record(
    {
      id,
      ...COMMON,
      memory_types: '[procedural]',
      status: 'planned',
      priority: 'low',
      phase: 'One',
      dependencies: '[]',
      references: '[]',
      ...fields,
    },
    body,
  );

const other =
  (own) =>
  (id, fields = {}, body = '') =>
    record({ id, ...COMMON, ...own, references: '[]', ...fields }, body);

export const decision = other({
  memory_types: '[semantic]',
  status: 'accepted',
  impact: 'None',
  alternatives: '[]',
});
export const session = other({
  memory_types: '[episodic]',
  status: 'completed',
  focus: 'Work',
  participants: '[]',
  objectives: '[]',
});
export const state = other({ memory_types: '[working]', status: 'Fine', focus: 'Work', active_task: '""' });

/** A tree with its three core files and the given ones, by their paths under `.context/`. */
export const context = (files = {}) =>
  Object.fromEntries(
    Object.entries({
      'AI_INSTRUCTIONS.md': '# Instructions\n',
      'roadmap.md': '# Roadmap\n',
      'current_state.md': state('STATE-001'),
      ...files,
    }).flatMap(([path, text]) => (text === undefined ? [] : [[`.context/${path}`, text]])),
  );

/** Every diagnostic, as `path line:column severity code`, without `.context/` and `aegis-`. */
export const findings = (files, options = {}) =>
  run(files, options).diagnostics.map((found) =>
    brief(found).replace('.context/', '').replace(' aegis-', ' '),
  );

export const buildAegisTree = (files) => createAnalyzer().analyze({ files }).aegisTrees[0];

/** Runs an operation on a tree. `files` is the tree afterwards, unless it was refused. */
export function operate(operation, before, request = {}) {
  const outcome = operation(buildAegisTree(before), { now: NOW, skeleton: SKELETON, ...request });
  return { ...outcome, files: outcome.edits && applyEdits(before, outcome.edits) };
}
