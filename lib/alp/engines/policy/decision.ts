import { type Location, quote } from '../../../core';
import type { Model } from '../../model';
import { findById } from '../../project/queries';
import { getObjectLabel, getValueLocation, type ObjectLink, toObjectLink } from '../places';
import { type ActionRequest, evaluatePolicies, type Verdict } from './judge';
import { findGoverningPolicies } from './policy';

export interface PolicyQuestion extends ActionRequest {
  /** An agent's id. Without one, only the policies for every agent apply. */
  agent?: string | undefined;
}

export interface PolicyDecision {
  verdict: Verdict;
  /** True when some policy asks for approval, whatever the verdict. */
  needsApproval: boolean;
  /** One sentence. */
  reason: string;
  /** One for each policy that governs the agent, the deciding one first. */
  rulings: PolicyRuling[];
}

export interface PolicyRuling {
  policy: ObjectLink;
  verdict: Verdict;
  reason: string;
  /** The field that decided; undefined when the policy has no rule on the action. */
  field: string | undefined;
  /** The entry or list that decided, or else the policy itself. */
  place: Location;
}

/** Decides whether an agent may touch a path or run a command. The command is never run. */
export function decide(model: Model, question: PolicyQuestion): PolicyDecision {
  const { project, agent: id } = question;
  const target = [project, project.workspace]
    .flatMap((scope) => findById(model, scope, id ?? ''))
    .find(({ type }) => type === 'agent');
  const policies = findGoverningPolicies(model, project, id ? { id, target } : undefined);
  const judged = evaluatePolicies(policies, question);
  const rulings = judged.map(({ policy: { object }, verdict, rule, because }) => ({
    policy: toObjectLink(model, object),
    verdict,
    reason: `Policy ${quote(getObjectLabel(object, project))} ${because}.`,
    field: rule[0],
    place: getValueLocation(model, object, ...rule),
  }));
  return {
    verdict: rulings[0]?.verdict ?? 'allowed',
    needsApproval: judged.some(({ approval }) => approval),
    reason: rulings[0]?.reason ?? `No policy governs ${id ? quote(id) : 'every agent'}.`,
    rulings,
  };
}
