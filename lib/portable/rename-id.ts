import type { Model, Reference, SourceFile } from '../alp/model';
import { isCachedCopy } from '../alp/project/project';
import { findTarget } from '../alp/project/queries';
import { splitReference } from '../alp/syntax/forms';
import { type Block, isScalar, type Scalar } from '../alp/syntax/tree';
import { type AnyNode, getChildNodes } from '../alp/syntax/walk';
import { cached, type FileSpan, memoized, quote, type SpanFix } from '../core';
import { listReads } from './expression-reads';

/** Where a name is written. */
interface Uses {
  /** As the id of a block, or of a reference's target. */
  places: FileSpan[];
  /** As a project or a workspace: before `::`, or in a workspace's entry. */
  scopePlaces: FileSpan[];
  /** The types of the blocks that have it as their id. */
  types: string[];
  /** The fields that refer to it. */
  fields: Set<string>;
  /** Set when the name may matter somewhere that a rename does not reach. */
  isDoubtful: boolean;
}

/** Each declaration's fix lists every use, so an id that many blocks share gets none. */
const MAX_DECLARATIONS = 20;
/** Text for people, in which a name is only mentioned. */
const PROSE = ['name', 'title', 'description'];

/**
 * A fix that writes `-` for `_` in an id, in every block and reference of the tree that has it. As long as no other name
 * is then spelled the same, every reference keeps its target.
 */
export function renameIdFix(model: Model, file: SourceFile, block: Block, id: string): SpanFix | string {
  const name = id.replaceAll('_', '-');
  const { uses, spellings, hasComputedReference } = indexNames(model);
  const own = uses.get(id);
  if ((spellings.get(name)?.size ?? 0) > 1)
    return `Choose another id: ${quote(name)} is in use, or would be.`;
  if (!own || name === id || own.types.length > MAX_DECLARATIONS || isCachedCopy(file.path))
    return 'Rename it.';
  // In an expression, an object stands for its id.
  const { values, isComputed } = listReads(model);
  const isRead =
    isComputed || [id, 'id', block.type, ...own.types, ...own.fields].some((word) => values.has(word));
  // The id of a repository or a plugin also names a folder or an import.
  const isExternal = own.types.includes('repo') || own.types.includes('plugin');
  const isScope = own.types.some((type) => ['project', 'workspace', 'repo'].includes(type));
  const edits = [...own.places, ...(isScope ? own.scopePlaces : [])].map((place) => ({
    ...place,
    text: name,
  }));
  const safe = !own.isDoubtful && !hasComputedReference && !isRead && !isExternal;
  return { title: 'Rename it everywhere, with `-` for `_`', safe, edits };
}

const indexNames = memoized((model: Model) => {
  const uses = new Map<string, Uses>();
  /** For each name with `-` for `_`, the ways in which it is spelled. */
  const spellings = new Map<string, Set<string>>();
  let hasComputedReference = false;
  const getUses = (name: string): Uses =>
    cached(uses, name, () => ({
      places: [],
      scopePlaces: [],
      types: [],
      fields: new Set(),
      isDoubtful: false,
    }));
  const addSpelling = (name: string): unknown =>
    cached(spellings, name.replaceAll('_', '-'), () => new Set()).add(name);
  const doubt = (text: string): void => {
    for (const [word] of text.includes('_') ? text.matchAll(/[\w./-]+/g) : [])
      getUses(word).isDoubtful = true;
  };
  for (const { id } of model.objects) if (id !== undefined) addSpelling(id);

  for (const { path, tree, objects } of model.files.values()) {
    if (isCachedCopy(path)) doubt(path.replaceAll('/', ' '));
    const references = new Map<Scalar, { reference: Reference; isResolved: boolean }>();
    for (const object of objects)
      for (const reference of object.references)
        references.set(reference.node, {
          reference,
          isResolved: findTarget(model, object, reference) !== undefined,
        });

    /** Records a name in a scalar, at or after an index of its text. Gives the index after it. */
    const addPlace = (node: Scalar, name: string, list: 'places' | 'scopePlaces', from = 0): number => {
      const index = node.text.indexOf(name, from);
      const found = getUses(name);
      addSpelling(name);
      if (index === -1 || isCachedCopy(path)) found.isDoubtful = true;
      else found[list].push({ file: path, start: node.start + index, end: node.start + index + name.length });
      return index + name.length;
    };
    const addReference = (node: Scalar, field: string): void => {
      const known = references.get(node);
      const { workspace, project, id } = known?.reference ?? splitReference(node.value) ?? {};
      let from = 0;
      for (const scope of [workspace, project]) if (scope) from = addPlace(node, scope, 'scopePlaces', from);
      if (id === undefined) return;
      getUses(id).fields.add(field);
      // A target in a project that is not in the tree keeps its id.
      if (project === undefined || known?.isResolved) addPlace(node, id, 'places', from);
      else if (!known) doubt(id);
    };
    /** `keys` lead from the block to the node. */
    const visit = (node: AnyNode, type: string, keys: readonly string[]): void => {
      const [field = '', ...inner] = keys;
      if (node.kind === 'Block') {
        for (const child of getChildNodes(node))
          visit(child, node.type, child === node.inlineId ? ['id'] : []);
      } else if (!isScalar(node)) {
        if (node.kind === 'Property' && keys.length > 0) doubt(node.key);
        for (const child of getChildNodes(node))
          visit(child, type, node.kind === 'Property' ? [...keys, node.key] : keys);
      } else if (node.expressions) {
        hasComputedReference ||= references.has(node) || node.value.startsWith('->');
        doubt(node.value);
      } else if (node.kind === 'Reference' || references.has(node)) addReference(node, keys.at(-1) ?? '');
      else if (field === 'id' && inner.length === 0) {
        addPlace(node, node.value, 'places');
        getUses(node.value).types.push(type);
      } else if ((type === 'workspace' && inner.join() === 'id') || field === 'workspace_access')
        addPlace(node, node.value, 'scopePlaces');
      else if (!PROSE.includes(keys.at(-1) ?? '')) doubt(node.value);
    };
    visit(tree, '', []);
  }
  return { uses, spellings, hasComputedReference };
});
