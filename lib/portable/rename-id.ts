import type { Model, SourceFile } from '../alp/model';
import { isCachedCopy } from '../alp/project/project';
import { splitReference } from '../alp/syntax/forms';
import { type Block, isScalar, type Scalar } from '../alp/syntax/tree';
import { type AnyNode, getChildNodes } from '../alp/syntax/walk';
import { cached, type FileSpan, memoized, quote, type SpanFix } from '../core';

/** The places where a name is written as an id or in a reference. */
interface Uses {
  places: FileSpan[];
  declarations: number;
  /** Set when the name may matter somewhere that a rename does not reach. */
  isDoubtful: boolean;
}

/** Each declaration's fix lists every use, so an id that many blocks share gets none. */
const MAX_DECLARATIONS = 20;

/**
 * A fix that writes `-` for `_` in an id, in every block and reference of the tree that has it. As long as no other name
 * is then spelled the same, every reference keeps its target.
 */
export function renameIdFix(model: Model, file: SourceFile, block: Block, id: string): SpanFix | string {
  const name = id.replaceAll('_', '-');
  const { uses, spellings, readsIds } = indexNames(model);
  const own = uses.get(id);
  const isFree = name !== id && spellings.get(name)?.size === 1;
  if (!own || !isFree || own.declarations > MAX_DECLARATIONS || isCachedCopy(file.path)) return 'Rename it.';
  // The id of a repository or a plugin also names a folder or an import.
  const safe = !own.isDoubtful && !readsIds && block.type !== 'repo' && block.type !== 'plugin';
  const edits = own.places.map((place) => ({ ...place, text: name }));
  return { title: `Rename it to ${quote(name)} everywhere`, safe, edits };
}

const indexNames = memoized((model: Model) => {
  const uses = new Map<string, Uses>();
  /** For each name with `-` for `_`, the ways in which it is spelled. */
  const spellings = new Map<string, Set<string>>();
  let readsIds = false;
  const getUses = (name: string): Uses =>
    cached(uses, name, () => ({ places: [], declarations: 0, isDoubtful: false }));
  const addSpelling = (name: string): unknown =>
    cached(spellings, name.replaceAll('_', '-'), () => new Set()).add(name);
  for (const { id } of model.objects) if (id !== undefined) addSpelling(id);

  for (const { path, tree, objects } of model.files.values()) {
    for (const folder of isCachedCopy(path) ? path.split('/') : []) getUses(folder).isDoubtful = true;
    const references = new Set(objects.flatMap((object) => object.references.map(({ node }) => node)));
    const visitScalar = (node: Scalar, key: string): void => {
      const isName = key === 'id' || node.kind === 'Reference' || references.has(node);
      if (node.expressions) {
        readsIds ||= (isName && key !== 'id') || /\bid\b/.test(node.value);
        for (const [word] of node.value.matchAll(/[\w-]+/g)) getUses(word).isDoubtful = true;
      } else if (isName) {
        const parts = splitReference(node.value);
        let from = 0;
        for (const name of parts ? [parts.workspace, parts.project, parts.id] : [node.value]) {
          if (name === undefined) continue;
          const index = node.text.indexOf(name, from);
          from = index + name.length;
          const found = getUses(name);
          addSpelling(name);
          if (key === 'id') found.declarations++;
          if (index === -1 || isCachedCopy(path)) found.isDoubtful = true;
          else found.places.push({ file: path, start: node.start + index, end: node.start + from });
        }
      } else if (key !== 'name' && node.value.includes('_')) {
        // Text such as a step's `wait_for` may mean the id.
        getUses(node.value.replace(/^-> +/, '')).isDoubtful = true;
      }
    };
    const visit = (node: AnyNode, key: string): void => {
      const inner = node.kind === 'Property' ? node.key : node.kind === 'Block' ? 'id' : '';
      if (isScalar(node)) visitScalar(node, key);
      else for (const child of getChildNodes(node)) visit(child, inner);
    };
    visit(tree, '');
  }
  return { uses, spellings, readsIds };
});
