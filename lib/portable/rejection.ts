import type { SourceFile } from '../alp/model';
import { splitReference } from '../alp/syntax/forms';
import { isScalar, type Scalar } from '../alp/syntax/tree';
import { memoized, parseInstant, quote } from '../core';
import { describeDemand, getDemandRule, meetsDemand } from './demands';
import { type Gap, gap, type PortableCode, type Remedy } from './gap';
import { rewriteFix } from './lines';
import type { Demand } from './schemas';
import type { TextSite } from './sites';

/** Explains why a schema rejects a one-line value. Where it was misread first, that is the cause to fix. */
export function rejectText(site: TextSite, text: string, demand: Demand, misread: Gap | undefined): Gap {
  const { file, key, node, remedies } = site;
  const wanted = describeDemand(key, demand);
  const rule = getDemandRule(demand);
  const isListCause = !misread || misread.code === 'portable-inline-list';
  if (rule.accepts([]) && isListCause)
    return gap('portable-list', node, `${wanted} It reads a list only from \`- \` lines.`, remedies.list);
  if (misread)
    return gap(
      'portable-value',
      misread,
      `${wanted} ${misread.problem.replace('The official parser', 'It')}`,
      misread.remedy,
    );

  const rewrite =
    (title: string, to: string): Remedy =>
    () =>
      meetsDemand(to, demand) ? rewriteFix(title, file.tree, node, to) : undefined;
  const reject = (code: PortableCode, remedy?: Remedy): Gap => gap(code, node, wanted, remedy);
  if (demand === 'id') return reject('portable-id', remedies.id);
  if (demand === 'status') {
    const problem = `${wanted} It rejects ${/^\[[!?]\]/.test(text) ? 'this marker without a reason too' : quote(text)}.`;
    return gap(
      'portable-status',
      node,
      problem,
      /^\[[ ~x-]\]/.test(text) ? () => 'Move the rest to another field.' : undefined,
    );
  }
  if (demand === 'time') {
    const isDay = /^\d{4}-\d\d-\d\d$/.test(text) && parseInstant(text) !== undefined;
    return reject(
      'portable-date',
      isDay ? rewrite('Add the time `T00:00:00Z`', `${text}T00:00:00Z`) : undefined,
    );
  }
  if (demand !== 'reference') return reject('portable-value');
  return reject(
    'portable-reference',
    isScalar(node) ? findReferenceRemedy(site, node, text, rewrite) : undefined,
  );
}

function findReferenceRemedy(
  { file }: TextSite,
  node: Scalar,
  text: string,
  rewrite: (title: string, to: string) => Remedy,
): Remedy {
  return (model) => {
    const parts = splitReference(text) ?? splitReference(`-> ${text}`);
    if (!parts || node.expressions || parts.qualifier) return undefined;
    const path = [parts.workspace, parts.project, parts.id].filter(Boolean).join('::');
    if (path.includes('_')) return 'Rename its target with `-` for `_`.';
    // Text in a field that the specification does not define is not known to be a reference.
    const isReference = node.kind === 'Reference' || listReferenceNodes(file).has(node);
    return isReference
      ? rewrite(`Write ${quote(`-> ${path}`)}`, `-> ${path}`)(model)
      : 'Write `->` and an id.';
  };
}

const listReferenceNodes = memoized(
  ({ objects }: SourceFile) =>
    new Set(objects.flatMap(({ references }) => references.map(({ node }) => node))),
);
