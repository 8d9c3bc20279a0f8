import { finding, MAX_GLOB_LENGTH } from '../../core';
import { listTextItems } from '../engines/fields';
import { matchesWildcard } from '../engines/wildcard';
import type { Rule } from '../model';
import { locate, relatedValue } from '../objects/locate';
import { createObjectFilter } from '../project/object-tables';

/** Each wildcard is tried on every entry of `allows`, so only this many are tried. */
const MAX_WILDCARDS = 100;

const findImpassable = createObjectFilter(({ type, data }) => {
  if (type !== 'contract') return false;
  const allows = listTextItems(data.allows);
  const denies = new Set(listTextItems(data.denies).map(({ text }) => text));
  const wildcards = [...denies]
    .filter((text) => text.includes('*') && text.length <= MAX_GLOB_LENGTH)
    .slice(0, MAX_WILDCARDS);
  // Only a `*` of a denial matches a `*` of an entry, so a denial that matches the entry covers all that it allows.
  const isDenied = (text: string) =>
    denies.has(text) || wildcards.some((deny) => matchesWildcard(deny, text));
  return allows.length > 0 && allows.every(({ text }) => isDenied(text));
});

/** Contracts, "Contract Invariant Checker": a contract does not deny all that it allows. */
export const passableContracts: Rule = (model, report) => {
  for (const contract of findImpassable(model)) {
    const message =
      'Everything in `allows` is also denied, so no operation can pass. Narrow `denies`, or allow something else.';
    const related = [relatedValue(contract, ['denies'], 'It is denied here.')];
    report(contract, { ...finding('contract-allows-nothing', locate(contract, 'allows'), message), related });
  }
};
