import { analyze, createAnalyzer } from '../analysis/analyze';
import { applyEdits } from '../core/text/edits';

export const PROJECT = '@project demo\n  name: Demo\n  version: 1.0.0\n  state: planning\n';

/** Source text from its lines. */
export const lines = (...parts) => `${parts.join('\n')}\n`;

/** A task with every required field. Its four lines are followed by the extra ones. */
export const task = (id, ...extra) =>
  lines(`@task ${id}`, '  name: Work', '  status: [ ]', '  priority: low', ...extra);

/** Text is a lone file, `a.alp`; anything else is a tree. */
const toFiles = (input) => (typeof input === 'string' ? { 'a.alp': input } : input);

/** A project with the given files under `.alp/`. */
export const project = (files) =>
  Object.fromEntries(
    Object.entries({ 'project.alp': PROJECT, ...files }).map(([path, text]) => [`.alp/${path}`, text]),
  );

export const run = (input, options = {}) => analyze({ files: toFiles(input), ...options });

export const analyzeToModel = (input, options = {}) =>
  createAnalyzer().analyze({ files: toFiles(input), ...options }).model;

export const brief = ({ file, line, column, severity, code }) =>
  `${file === 'a.alp' || file === '' ? '' : `${file} `}${line}:${column} ${severity} ${code}`;

/** Every diagnostic, as `file line:column severity code`. */
export const problems = (input, options) => run(input, options).diagnostics.map(brief);

/** Every diagnostic, with its message. */
export const messages = (input, options) =>
  run(input, options).diagnostics.map((diagnostic) => `${brief(diagnostic)}: ${diagnostic.message}`);

/** The input after the first fix that is offered for the code. */
export function fixed(input, code, options) {
  const { fixes } = run(input, options).diagnostics.find((diagnostic) => diagnostic.code === code);
  const files = applyEdits(toFiles(input), fixes[0].edits);
  return typeof input === 'string' ? files['a.alp'] : files;
}
