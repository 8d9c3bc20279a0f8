import { type Actor, findActor } from '../../alp/engines/actor';
import type { AlpObject, Project, Reference, SourceFile } from '../../alp/model';
import { EXAMPLE_TEXT, exampleField } from '../../alp/objects/example-values';
import { isId } from '../../alp/objects/identity';
import { findReferencedProject } from '../../alp/objects/lookup';
import { inAlpFolder, isCachedCopy } from '../../alp/project/project';
import { findById } from '../../alp/project/queries';
import { listUnresolvedReferences, waitingClosesCycle } from '../../alp/rules/waiting-references';
import { listRequiredFields } from '../../alp/schema/object-type';
import type { ObjectType } from '../../alp/schema/types';
import { toLowercaseName } from '../../alp/syntax/characters';
import { quoteUnlessWord } from '../../alp/syntax/reserved';
import { detectStyle, type FileStyle } from '../../alp/syntax/style';
import type { Snapshot } from '../../analysis';
import { baseName, type Diagnostic, type Edit, type Json, memoized, quote, toTextEdit } from '../../core';
import type { QuickFix } from '../types';

/** Indexes the unresolved references by offset and file, because each row in a long list of problems looks one up. */
const getUnresolvedReferences = memoized(({ analysis: { model } }: Snapshot) => {
  const found = new Map<string, [AlpObject, Reference]>();
  for (const [object, reference] of listUnresolvedReferences(model)) {
    // A `${ }` may stand for many ids, and its diagnostics cannot be told apart by place.
    if (!reference.node.expressions) found.set(`${reference.node.start} ${object.file}`, [object, reference]);
  }
  return found;
});

const getUnderscoreIds = memoized(({ objects }: SourceFile) => objects.filter(({ id }) => id?.includes('_')));

/** Defines the object that a reference lacks, with its required fields, in the file where its type belongs. */
export function createTarget(snapshot: Snapshot, problem: Diagnostic): QuickFix | undefined {
  if (problem.code !== 'dangling-reference' && problem.code !== 'lone-file-reference') return undefined;
  const { files } = snapshot;
  const { model } = snapshot.analysis;
  const offset = model.files.get(problem.file)?.lines.offset(problem);
  const [referrer, reference] = getUnresolvedReferences(snapshot).get(`${offset} ${problem.file}`) ?? [];
  if (!referrer || !reference || !isId(reference.id)) return undefined;
  const project = findReferencedProject(referrer.project, reference);
  if (typeof project === 'string') return undefined;
  const type = inferTargetType(referrer, reference, project);
  // A new task is pending, which is an error in a complete feature.
  const isUnfinished = reference.field === 'tasks' && referrer.data.lifecycle_stage === 'complete';
  const addsError =
    isUnfinished ||
    linksDeniedPath(snapshot, referrer, reference, project) ||
    waitingClosesCycle(model, project, reference.id);
  if (!type || (addsError && problem.severity !== 'error')) return undefined;

  const file = chooseTargetFile(type, reference.id, referrer, project);
  const source = model.files.get(file);
  if (isCachedCopy(file) || (!source && Object.hasOwn(files, file))) return undefined;
  // ALP's official parser rejects `_` in an id, so the reference gets `-` too, unless the file has such ids.
  const id = source && getUnderscoreIds(source).length > 0 ? reference.id : reference.id.replaceAll('_', '-');
  const edits: Edit[] = [];
  if (id !== reference.id) {
    const { node } = reference;
    const index = node.text.split('|', 1)[0]?.lastIndexOf(reference.id) ?? -1;
    const own = model.files.get(problem.file);
    if (!own || index === -1 || findById(model, project, id).length > 0) return undefined;
    const start = node.start + index;
    edits.push(toTextEdit(own.path, own.lines, { start, end: start + id.length, text: id }));
  }
  const style = source ? detectStyle(source.tree) : { inlineIds: false, inlineLists: false };
  const head = `@${type.name}${style.inlineIds ? ' ' : '\n  id: '}${quoteUnlessWord(id)}`;
  const block = `${head}\n${fieldLines(type, id, style)}`;
  const title = `Create ${quote(`@${type.name} ${id}`)}${file === referrer.file ? '' : ` in ${quote(baseName(file))}`}`;
  const endColumn = head.length - head.lastIndexOf('\n');
  const at = (line: number) => ({
    file,
    line,
    column: 1,
    endLine: line + (style.inlineIds ? 0 : 1),
    endColumn,
  });
  if (!source)
    return { title, safe: false, edits: [...edits, { kind: 'create', file, text: block }], shows: at(1) };

  const { lines } = source;
  // Beside a line that ends in LF, each lone CR would be an error of its own.
  if (!lines.text.includes('\n') && lines.text.includes('\r')) return undefined;
  const tail = lines.text.slice(-4);
  const gap = /^\uFEFF?$|\n\r?\n$/.test(tail) ? '' : tail.endsWith('\n') ? '\n' : '\n\n';
  const end = lines.range({ start: lines.text.length, end: lines.text.length });
  edits.push({ kind: 'replace', file, ...end, text: gap + block });
  return { title, safe: false, edits, shows: at(end.line + gap.length) };
}

/** Policies judge an artifact's path once a task has it, so creating either of the two may break one. */
function linksDeniedPath(
  { analysis: { model, options } }: Snapshot,
  referrer: AlpObject,
  { field }: Reference,
  target: Project,
): boolean {
  // A tree that was analysed without the advanced checks has no policy.
  const isDenied = (project: Project, agent: Actor | undefined, text: Json | undefined): boolean =>
    options.advanced?.buildDenialTest(model, project, agent, 'path')(text) ?? false;
  if (referrer.type === 'artifact' && field === 'task')
    return isDenied(target, undefined, referrer.data.path);
  return (
    referrer.type === 'task' &&
    field === 'artifacts' &&
    isDenied(referrer.project, findActor(model, referrer), EXAMPLE_TEXT)
  );
}

/** A field that allows any type is guessed from the id's prefix, else as a feature from a feature, else as a task. */
function inferTargetType(
  referrer: AlpObject,
  reference: Reference,
  { types }: Project,
): ObjectType | undefined {
  const [prefix = ''] = reference.id.split('-', 1);
  const guess = types.get(prefix)?.homes.length ? prefix : referrer.type === 'feature' ? 'feature' : 'task';
  const name = reference.expects ?? (reference.field === 'workspace' ? 'workspace' : guess);
  const type = types.get(name);
  return name === 'project' || name === 'workspace' || type?.nestedOnly ? undefined : type;
}

function chooseTargetFile(
  { homes, name }: ObjectType,
  id: string,
  referrer: AlpObject,
  project: Project,
): string {
  const paths = homes.map((home) => inAlpFolder(project.root, home));
  const [first] = paths;
  const fitsHere = first === undefined || paths.some((path) => referrer.file.startsWith(path));
  if (project.kind === 'lone' || (fitsHere && project === referrer.project)) return referrer.file;
  if (first === undefined) return inAlpFolder(project.root, `${toLowercaseName(name, '-')}.alp`);
  return first.endsWith('/') ? `${first}${toLowercaseName(id, '-')}.alp` : first;
}

function fieldLines(type: ObjectType, id: string, style: FileStyle): string {
  const name = `"${id.charAt(0).toUpperCase()}${id.slice(1).replace(/[-_]+/g, ' ')}"`;
  return listRequiredFields(type)
    .map(([key, field]) => (key === 'name' ? `name: ${name}` : exampleField(key, field.type, style)))
    .map((field) => `  ${field.replaceAll('\n', '\n  ')}\n`)
    .join('');
}
