import { createAnalyzer } from '../analysis/analyze';
import { statusText } from '../diagrams/diagram';
import { listDrawnNodes } from '../diagrams/drawing-text';
import { buildPicture } from '../diagrams/picture';

/** `input` is a tree, or the blocks of a lone file. The result takes a query, with names in place of handles. */
export function pictures(input, settings = {}) {
  const files = Array.isArray(input) ? { 'work.alp': `${input.join('\n')}\n` } : input;
  const snapshot = { files, settings, analysis: createAnalyzer().analyze({ files, ...settings }) };
  return ({ show, select, centre, depth, ...query } = {}) => {
    const subject = show && buildPicture(snapshot, {}).subjects.find(({ label }) => label === show);
    const named = (text) =>
      text &&
      listDrawnNodes(buildPicture(snapshot, { subject, text }).drawing).find(({ title }) => title === text);
    const around = centre && { ...named(centre), depth };
    return buildPicture(snapshot, { subject, selected: named(select), around, ...query });
  };
}

export const titles = ({ drawing }) => listDrawnNodes(drawing).map(({ title }) => title);

/** Each layer as `heading: node, node`, with each node's status and mark. */
export const layers = ({ drawing }) =>
  drawing.bands.map(({ heading, nodes }) => {
    const described = nodes.map(({ title, status, mark }) =>
      [title, status && statusText(status), mark && `(${mark})`].filter(Boolean).join(' '),
    );
    return `${heading ? `${heading}: ` : ''}${described.join(', ')}`;
  });

export function arrows({ drawing }) {
  const names = new Map(listDrawnNodes(drawing).map(({ key, title }) => [key, title]));
  return drawing.edges.map(
    ({ from, to, type, mark }) => `${names.get(from)} > ${names.get(to)} ${type}${mark ? ` (${mark})` : ''}`,
  );
}

export const explanation = ({ selection }) => [
  selection.verdict,
  ...selection.lists.map(
    ({ title, entries }) =>
      `${title}: ${entries.map(({ title, remark }) => (remark ? `${title} (${remark})` : title)).join(', ')}`,
  ),
];
