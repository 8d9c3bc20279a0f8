import { baseName, type Range } from '../../core';
import { getArea } from '../areas';
import type { AegisTree } from '../model';
import { type Block, readBlocks } from './blocks';
import type { PassedOver, PhaseList } from './phase';
import { findPhaseLists } from './phase-lists';

export interface Plan {
  file: string;
  frontMatter: Range | undefined;
  blocks: Block[];
  lists: PhaseList[];
  passedOver: PassedOver[];
}

/** Notes in a `plan/` folder, and those at the top of the tree or of a feature whose names say that they are plans. */
const OTHER_PLAN = /^(?:plans?\/.+|[^/]*(?:plan|roadmap)[^/]*)$/i;

function withoutArea(inner: string): string {
  return inner.slice(getArea(inner).length);
}

/** Reads the tree's plan, and then its other plans and its roadmap. */
export function readPlans({ folder, files, plan }: AegisTree): Plan[] {
  const rank = (path: string): number => (path === plan ? 0 : /roadmap/i.test(baseName(path)) ? 2 : 1);
  return [...files.values()]
    .filter(
      ({ path }) =>
        path === plan ||
        (path.startsWith(folder) &&
          OTHER_PLAN.test(withoutArea(path.slice(folder.length))) &&
          !/readme|template/i.test(baseName(path))),
    )
    .sort((a, b) => rank(a.path) - rank(b.path))
    .flatMap(({ path, lines, syntax }) => {
      if (!syntax) return [];
      const frontMatter = syntax.frontMatter?.fields && lines.range(syntax.frontMatter);
      const blocks = readBlocks(lines, frontMatter);
      return { file: path, frontMatter, blocks, ...findPhaseLists(path, blocks) };
    });
}
