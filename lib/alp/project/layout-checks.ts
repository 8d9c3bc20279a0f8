import {
  baseName,
  type Finding,
  finding,
  getParentFolder,
  isError,
  quote,
  SETTINGS_FILE,
  type SpanFix,
} from '../../core';
import type { LinkedModel } from '../model';
import { buildFile, withoutReread } from '../objects/build-file';
import { createBuildSetting } from '../objects/context';
import { isId } from '../objects/identity';
import { findWithType } from '../objects/same-id';
import { toLowercaseName } from '../syntax/characters';
import { ALP_VERSION } from '../syntax/version';
import type { AlpFolder, Layout } from './layout';
import { inAlpFolder } from './project';
import { findById } from './queries';
import type { Source, Sources } from './source';

const TOP = { start: 0, end: 0 };

export type FileFinding = [file: string, finding: Finding];

/** What is wrong with a `.alp/` folder, judged by names and ignore files alone. */
export function checkFolder(folder: AlpFolder, layout: Layout, sources: Sources): FileFinding[] {
  const renameTo = (file: string, name: string): SpanFix | undefined => {
    const to = getParentFolder(file) + name;
    return sources.has(to)
      ? undefined
      : { title: `Rename to ${quote(name)}`, safe: false, edits: [{ kind: 'rename', file, to }] };
  };
  const found = [...checkRootFiles(folder, layout, sources), ...checkGitignores(folder, layout, sources)];
  for (const file of folder.files) {
    const name = baseName(file);
    if (/^[a-z\d]+(-[a-z\d]+)*\.alp$/.test(name)) continue;
    const stem = toLowercaseName(name.slice(0, -'.alp'.length), '-');
    const message = `Expected a file name in lowercase kebab-case, found ${quote(name)}. Rename it${stem ? ` to ${quote(`${stem}.alp`)}` : ', as in `user-auth.alp`'}.`;
    const fix = stem ? renameTo(file, `${stem}.alp`) : undefined;
    found.push([file, finding('file-name-style', TOP, message, fix)]);
  }
  for (const file of folder.others) {
    const name = baseName(file);
    const stem = misnamedStem(name);
    if (stem === undefined) continue;
    const message = `Expected the extension \`.alp\`, found ${quote(name)}, which is not read. Write it in ALP, as ${quote(`${stem}.alp`)}.`;
    const fix = /\.alp/i.test(name) ? renameTo(file, `${stem}.alp`) : undefined;
    found.push([file, finding('wrong-file-extension', TOP, message, fix)]);
  }
  return found;
}

/** Correcting an extension makes the file load, so that fix is dropped if the file has an error or repeats an id. */
export function guardExtensionFix(
  found: Finding,
  source: Source | undefined,
  root: string,
  getModel: () => LinkedModel,
): Finding {
  if (found.code !== 'wrong-file-extension' || !found.fixes || !source) return found;
  const complete: Finding['complete'] = (shown, grading) => {
    const model = getModel();
    const project = model.projects.find((other) => other.root === root && other.kind !== 'lone');
    if (!project) return shown;
    const { path, parsed } = source;
    const { findings, parts, reread } = buildFile(createBuildSetting(path, parsed.tree, project));
    const own = [...withoutReread(parsed.findings, reread), ...findings];
    const addsError =
      own.some(({ code, isLatent }) => !isLatent && isError(code, grading)) ||
      parts.some(({ objects }) =>
        objects.some(({ id = '', type }) => findWithType(findById(model, project, id), type)),
      );
    return addsError ? { ...shown, fixes: [] } : shown;
  };
  return { ...found, complete };
}

/** For a name such as `agents.yaml` or `agents.ALP`, whose file seems meant to load: the part before the extension. */
export function misnamedStem(name: string): string | undefined {
  if (name === SETTINGS_FILE) return undefined;
  return /^([^.].*?)(\.alp(\.txt)?|(\.alp)?\.(ya?ml|json|toml))$/i.exec(name)?.[1];
}

function checkRootFiles({ root, files, others }: AlpFolder, layout: Layout, sources: Sources): FileFinding[] {
  const project = inAlpFolder(root, 'project.alp');
  const hasProject = files.includes(project);
  if (files.includes(inAlpFolder(root, 'workspace.alp'))) {
    const message =
      "Expected `workspace.alp` to take the place of `project.alp` at a workspace's root, found both. Move this project to a member's folder.";
    return hasProject ? [[project, finding('project-in-workspace-root', TOP, message)]] : [];
  }
  if (hasProject) return [];

  const folder = inAlpFolder(root, '');
  const ignorer = layout.ignored.get(project);
  const file =
    ignorer ??
    files[0] ??
    others[0] ??
    [...sources.keys()].sort().find((path) => path.startsWith(folder)) ??
    project;
  const cause = ignorer
    ? 'that `.alpignore` hides it. Remove the pattern that matches it'
    : 'neither. Create `project.alp`, with one `@project` in it';
  const fromFolder = toLowercaseName(baseName(root.slice(0, -1)), '-');
  const text = `!alp-version: ${ALP_VERSION}\n\n${starterProject(isId(fromFolder) ? fromFolder : 'my-project')}`;
  const fix: SpanFix | undefined = ignorer
    ? undefined
    : { title: 'Create `project.alp`', safe: false, edits: [{ kind: 'create', file: project, text }] };
  const message = `Expected \`project.alp\` or \`workspace.alp\` in ${quote(folder)}, found ${cause}.`;
  return [[file, finding('missing-project-file', TOP, message, fix)]];
}

export function starterProject(id: string): string {
  return `@project\n  id: ${id}\n  name: "${id}"\n  version: 0.1.0\n  state: planning\n`;
}

function checkGitignores(
  { root, files, isCached }: AlpFolder,
  layout: Layout,
  sources: Sources,
): FileFinding[] {
  // Git may ignore a log such as events.alp, so only the first file, which is the root file, is tested.
  const [first] = files;
  const rule = first === undefined || isCached ? undefined : layout.findGitignoreRule(first);
  const source = rule && sources.get(rule.file);
  if (!source) return [];
  // An editor also ends a line at a lone CR, so its line number can differ from Git's.
  const { line } = source.lines.position(source.text.split('\n', rule.line).join('\n').length);
  const message = `Expected ${quote(inAlpFolder(root, ''))} to be committed, found a pattern that hides it from Git, and so from other people and agents. Remove the pattern.`;
  return [[source.path, finding('alp-folder-gitignored', source.lines.lineSpan(line), message)]];
}
