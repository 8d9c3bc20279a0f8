import { finding, quote } from '../../core';
import { getPoliciesByProject } from '../engines/policy/policy';
import type { Rule } from '../model';
import { locate, relatedValue } from '../objects/locate';

/** Contracts, "Policy Model Checker": a policy does not both allow and deny one entry. */
export const consistentPolicies: Rule = (model, report) => {
  for (const { object, lists } of [...getPoliciesByProject(model).values()].flat()) {
    for (const { allow, deny } of Object.values(lists)) {
      const denials = new Map(deny.map((entry) => [entry.key, entry]));
      for (const { key, text, field, index } of allow) {
        const denial = denials.get(key);
        if (!denial) continue;
        const message = `${quote(text)} is in both \`${field}\` and \`${denial.field}\`. Deny wins, so remove one of them.`;
        const related = [relatedValue(object, [denial.field, denial.index], 'It is denied here.')];
        report(object, { ...finding('policy-conflict', locate(object, field, index), message), related });
      }
    }
  }
};
