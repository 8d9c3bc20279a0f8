import type { Finding } from '../../core/diagnostics/diagnostic';
import { withoutReread } from '../objects/build-file';
import { buildObject } from '../objects/build-object';
import { Build } from '../objects/context';
import { emptyProject } from '../project/project';
import { CORE_TYPES } from '../schema/core-types';
import type { ParsedFile } from '../syntax/parse';
import { type Block, propertyOf } from '../syntax/tree';

/** How the built-in types read a file, for a tool that sees it without its project. */
export interface Survey {
  findings: Finding[];
  /** Where each list or map starts that is read as the text that was typed. */
  typedAsText: ReadonlySet<number>;
  /** The blocks whose fields have known types. In any other, a project may read more as text. */
  known: ReadonlySet<Block>;
}

export function surveyFile({ tree, findings }: ParsedFile): Survey {
  const project = emptyProject('lone', '');
  const build = new Build({ file: '', tree, project, types: CORE_TYPES, typesMayBeMissing: true });
  for (const child of tree.children) if (child.kind === 'Block') buildObject(build, child);
  const known = new Set<Block>();
  // The list grows while it is walked.
  for (const { type, definition, node } of build.objects) {
    const template = type === 'macro' ? propertyOf(node, 'template')?.value : undefined;
    if (template?.kind === 'Block') buildObject(build, template);
    if (!template && definition?.origin === 'core') known.add(node);
  }
  return {
    findings: [...withoutReread(findings, build.reread), ...build.findings],
    typedAsText: new Set(build.reread.map(({ start }) => start)),
    known,
  };
}
