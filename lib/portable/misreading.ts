import { isScalar } from '../alp/syntax/tree';
import { isJsonObject, quote } from '../core';
import { describeReading } from './demands';
import { type Gap, gap } from './gap';
import type { TextSite } from './sites';
import { literalOpeningFix, respellFix } from './value-fixes';

/** Finds how the official reading of a one-line value differs from the specification's. */
export function findMisreading(
  site: TextSite,
  unquoted: string,
  reading: string | number | undefined,
): Gap | undefined {
  const { file, node, place, remedies } = site;
  const isBracketed = node.kind === 'InlineList' || node.kind === 'Status' || node.kind === 'List';
  const isOneItem = Array.isArray(site.ours) && place !== 'item' && !isBracketed;
  const ours = Array.isArray(site.ours) && isOneItem ? site.ours[0] : site.ours;
  if (ours === undefined) return undefined;
  const isScalarValue = ours !== null && typeof ours !== 'object';
  if (
    isScalarValue &&
    reading !== undefined &&
    (String(reading) === String(ours) || Number(reading) === ours)
  )
    return undefined;
  const asText = `The official parser reads this as ${describeReading(unquoted)}`;

  if (ours === null) return gap('portable-null', node, `${asText}, not as an absent value.`, remedies.absent);
  if (Array.isArray(ours)) {
    const isLost = ours.some((item) => typeof item === 'string' && item.startsWith('-> '));
    const problem = `${asText}, not as a list${isLost ? ', so its references are lost' : ''}.`;
    return gap('portable-inline-list', node, problem, remedies.list);
  }
  if (isJsonObject(ours)) return gap('portable-map-as-text', node, `${asText}, not as a map.`, remedies.map);

  const isEscaped = isScalar(node) && node.value !== unquoted;
  const expected = quote(String(ours));
  if (unquoted.includes('\\${') && place !== 'entry')
    return gap(
      'portable-interpolation',
      node,
      'The official parser has no escape for `${`: it keeps the backslash and fills in the rest.',
      () => (isScalar(node) ? literalOpeningFix(file, node, place) : undefined),
    );
  if (!isEscaped && unquoted.includes('${')) {
    const at = (isScalar(node) && node.expressions?.[0]) || node;
    const result = reading === undefined ? 'something else' : describeReading(reading);
    const cause =
      place === 'entry' ? 'fills in nothing inside a map' : 'knows only the earlier fields of the same block';
    return gap(
      'portable-interpolation',
      at,
      `The official parser ${cause}, and reads ${result} in place of ${expected}.`,
      () =>
        place === 'entry'
          ? undefined
          : 'Put a field of this block above it; any other name has no portable form.',
    );
  }
  if (typeof reading === 'number')
    return gap(
      'portable-numeral',
      node,
      `The official parser reads this as ${describeReading(reading)}, not as ${expected}.`,
    );
  const problem = unquoted.includes('\\')
    ? `${asText}: it decodes no escapes.`
    : `${asText}, not as ${expected}.`;
  return gap('portable-quoting', node, problem, () =>
    isScalar(node) ? respellFix(file, node, place) : undefined,
  );
}
