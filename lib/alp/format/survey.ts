import type { Finding } from '../../core';
import { withoutReread } from '../objects/build-file';
import { buildObject } from '../objects/build-object';
import { Build } from '../objects/context';
import { emptyProject } from '../project/project';
import { CORE_TYPES } from '../schema/core-types';
import type { ParsedFile } from '../syntax/parse';
import { type Block, findLastProperty } from '../syntax/tree';

/** What the built-in types reveal about a file. The formatter has no project, and so no custom types. */
export interface Survey {
  findings: Finding[];
  /** The start offset of each list or map that its field reads as plain text. */
  typedAsText: ReadonlySet<number>;
  /** The blocks whose field types are known. In other blocks, a project may read more values as text. */
  known: ReadonlySet<Block>;
}

export function surveyFile({ tree, findings }: ParsedFile): Survey {
  const project = emptyProject('lone', '');
  const build = new Build({ file: '', tree, project, types: CORE_TYPES, typesMayBeMissing: true });
  for (const child of tree.children) if (child.kind === 'Block') buildObject(build, child);
  const known = new Set<Block>();
  // `build.objects` grows during the loop, as templates are built.
  for (const { type, definition, node } of build.objects) {
    const template = type === 'macro' ? findLastProperty(node, 'template')?.value : undefined;
    if (template?.kind === 'Block') buildObject(build, template);
    if (!template && definition?.origin === 'core') known.add(node);
  }
  return {
    findings: [...withoutReread(findings, build.reread), ...build.findings],
    typedAsText: new Set(build.reread.map(({ start }) => start)),
    known,
  };
}
