import type { SourceFile } from '../alp/model';
import { splitReference } from '../alp/syntax/forms';
import { isScalar, type Scalar } from '../alp/syntax/tree';
import { memoized, parseInstant, quote, type Span, type SpanFix } from '../core';
import { describeDemand, getDemandRule, meetsDemand } from './demands';
import { guessIfRead } from './expression-reads';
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

  const reject = (code: PortableCode, remedy?: Remedy): Gap => gap(code, node, wanted, remedy);
  if (demand === 'id') return reject('portable-id', remedies.id);
  if (demand === 'status') return rejectStatus(node, text);
  if (demand === 'time') {
    const isDay =
      isScalar(node) &&
      !node.expressions &&
      /^\d{4}-\d\d-\d\d$/.test(text) &&
      parseInstant(text) !== undefined;
    const addTime = (): SpanFix =>
      rewriteFix('Add the time `T00:00:00Z`', file.tree, node, `${text}T00:00:00Z`);
    return reject('portable-date', (model) => (isDay ? guessIfRead(model, addTime(), key) : undefined));
  }
  if (demand !== 'reference') return reject('portable-value');
  return reject('portable-reference', isScalar(node) ? findReferenceRemedy(site, node, text) : undefined);
}

function rejectStatus(at: Span, text: string): Gap {
  const reject = (what: string, advice: string): Gap =>
    gap('portable-status', at, `The official parser rejects ${what}.`, () => advice);
  const noForm = 'There is no portable form that means the same; the nearest is';
  if (/^\[[!?]\]/.test(text))
    return reject(
      `${quote(text.slice(0, 3))}, with a reason or without`,
      `${noForm} \`[ ]\` or \`[~]\`, with the reason in \`description\`.`,
    );
  if (/^\[[ ~x-]\]/.test(text))
    return reject('text after a status marker', 'Move the text to another field.');
  return reject(
    `${quote(text)}: its schema takes only a marker such as \`[x]\` for a status`,
    `${noForm} to leave the line out.`,
  );
}

function findReferenceRemedy({ file }: TextSite, node: Scalar, text: string): Remedy {
  return () => {
    const parts = splitReference(text) ?? splitReference(`-> ${text}`);
    if (!parts || node.expressions || parts.qualifier) return undefined;
    const path = [parts.workspace, parts.project, parts.id].filter(Boolean).join('::');
    if (path.includes('_')) return 'Rename its target with `-` for `_`.';
    // Text in a field that the specification does not define is not known to be a reference.
    const isReference = node.kind === 'Reference' || listReferenceNodes(file).has(node);
    if (!isReference) return 'Write `->` and an id.';
    const plain = `-> ${path}`;
    return meetsDemand(plain, 'reference')
      ? rewriteFix(`Write ${quote(plain)}`, file.tree, node, plain)
      : undefined;
  };
}

const listReferenceNodes = memoized(
  ({ objects }: SourceFile) =>
    new Set(objects.flatMap(({ references }) => references.map(({ node }) => node))),
);
