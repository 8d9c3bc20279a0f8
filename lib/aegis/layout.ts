import { baseName, cached, compareText, getParentFolder } from '../core';
import { COMMON_AREA, getArea } from './areas';
import { CONTEXT, findContextFolder, getContextRoot } from './context-folder';
import { type MemoryType, RECORD_KINDS, type RecordKind, TASK_STATUSES, type TaskStatus } from './kinds';

// These functions look only at paths. A `folder` is a `.context/` folder, with its final slash.

export const PLAN_FILE = 'planning_document.md';

export type Format = 'record' | 'markdown' | 'diagram' | 'yaml' | 'json' | 'other';

export interface FileRole {
  /** What the file is for, in a few words. */
  role: string;
  format: Format;
  kind?: RecordKind;
  /** The memory type of a file that is not a record. */
  memory?: MemoryType;
}

const MARKDOWN = /\.(md|markdown)$/i;
const KINDS: readonly RecordKind[] = ['task', 'session', 'decision', 'state'];
const KNOWLEDGE = new Map([
  ['AI_INSTRUCTIONS.md', 'Instructions for the assistant'],
  ['roadmap.md', 'Where the project is heading'],
]);

/** Groups paths by `.context/` folder, sorted. A plan that lies beside a folder joins its group. */
export function groupByFolder(paths: readonly string[]): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  const outside: string[] = [];
  for (const path of paths) {
    const folder = findContextFolder(path);
    if (folder !== undefined) cached(groups, folder, () => []).push(path);
    else if (baseName(path) === PLAN_FILE) outside.push(path);
  }
  for (const plan of outside) groups.get(getParentFolder(plan) + CONTEXT)?.push(plan);
  for (const group of groups.values()) group.sort(compareText);
  return new Map([...groups].sort(([a], [b]) => compareText(a, b)));
}

/** Where the plan may be, first choice first. */
export function planPaths(folder: string): string[] {
  return [`${folder}plan/`, folder, getContextRoot(folder), `${folder}${COMMON_AREA}plan/`].map(
    (place) => place + PLAN_FILE,
  );
}

export function getFileRole(folder: string, path: string): FileRole {
  if (planPaths(folder).includes(path))
    return { role: 'The plan, from which tasks are made', format: 'markdown', memory: 'semantic' };
  const inner = path.slice(folder.length);
  const name = baseName(inner);
  const inArea = inner.slice(getArea(inner).length);
  // Editors and other tools keep their state and keys in hidden files.
  if (`/${inner}`.includes('/.')) return { role: 'Not checked: it is a hidden file', format: 'other' };
  if (/\.(ya?ml|json)$/i.test(name)) {
    const format = /\.json$/i.test(name) ? 'json' : 'yaml';
    const role = `${format.toUpperCase()}, checked for its syntax`;
    return { role, format, memory: getDataMemoryType(inArea) };
  }
  if (/^plan\/.*\.mmd$/i.test(inArea))
    return {
      role: 'A Mermaid diagram of the plan, which is not checked',
      format: 'diagram',
      memory: 'semantic',
    };
  if (!MARKDOWN.test(name)) return { role: 'Not checked: it is not Markdown, YAML or JSON', format: 'other' };

  const knowledge = KNOWLEDGE.get(inner);
  if (knowledge) return { role: knowledge, format: 'markdown', memory: 'semantic' };
  if (
    /^template\.md$/i.test(name) ||
    inner.startsWith('templates/') ||
    /^\w+\/TEMPLATE[-_][^/]*$/.test(inArea)
  )
    return { role: 'A template for new records', format: 'markdown' };
  const kind = KINDS.find((one) => {
    const { home } = RECORD_KINDS[one];
    return home.endsWith('/') ? inArea.startsWith(home) : inner === home;
  });
  if (!kind || /^readme\.md$/i.test(name)) return { role: 'Notes, which are no record', format: 'markdown' };
  return { role: RECORD_KINDS[kind].doc.slice(0, -1), format: 'record', kind };
}

/** The `tasks/` folder of the area that holds a path. */
function getTasksFolder(folder: string, path: string): string {
  return folder + getArea(path.slice(folder.length)) + RECORD_KINDS.task.home;
}

/** The status that the folder of a task stands for. */
export function getFolderStatus(folder: string, path: string): TaskStatus | undefined {
  const tasks = getTasksFolder(folder, path);
  return TASK_STATUSES.find((status) => path.startsWith(`${tasks}${status}/`));
}

/** Where a task belongs under another status, within its own `tasks/`. Folders below the status folder are kept. */
export function pathForStatus(folder: string, path: string, status: TaskStatus): string {
  const tasks = getTasksFolder(folder, path);
  const from = getFolderStatus(folder, path);
  const rest = from ? path.slice(`${tasks}${from}/`.length) : baseName(path);
  return `${tasks}${status}/${rest}`;
}

/** Finds the tree's own template for a kind of record. One in the area itself comes first. */
export function findTemplate(
  paths: readonly string[],
  folder: string,
  kind: RecordKind,
  area = '',
): string | undefined {
  const findBeside = (place: string): string | undefined => {
    const wanted = `${folder}${place}${RECORD_KINDS[kind].home}template.md`.toLowerCase();
    return paths.find((path) => path.toLowerCase() === wanted);
  };
  const later = new RegExp(`^templates/(${kind}s?/(template|${kind})|${kind}s?([-_.]template)?)\\.md$`, 'i');
  return (
    findBeside(area) ??
    findBeside('') ??
    paths.find((path) => later.test(path.slice(folder.length))) ??
    findBeside(COMMON_AREA)
  );
}

export function getMarkdownStem(path: string): string {
  return baseName(path).replace(MARKDOWN, '');
}

function getDataMemoryType(inner: string): MemoryType | undefined {
  if (inner.startsWith('ai/operations/')) return 'procedural';
  if (inner.startsWith('memory/session')) return 'episodic';
  return /^(ai|memory|plan)\//.test(inner) ? 'semantic' : undefined;
}
