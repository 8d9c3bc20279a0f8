import { listApplicable, listTextItems, toJsonList } from '../../alp/engines/fields';
import { toObjectLink } from '../../alp/engines/places';
import { decide } from '../../alp/engines/policy/decision';
import type { ActionKind } from '../../alp/engines/policy/patterns';
import { getPoliciesByProject } from '../../alp/engines/policy/policy';
import type { Model, Project } from '../../alp/model';
import { getObjects } from '../../alp/project/queries';
import type { Snapshot } from '../../analysis';
import { parseInstant } from '../../core';
import { buildChoice, type Option } from './choice';

export interface PolicyQuery {
  /** The open file, whose project is the one asked about unless `project` names another. */
  file?: string | undefined;
  project?: string | undefined;
  /** An agent's id, or '' for an agent that no policy names. The default is the first agent that a policy names. */
  agent?: string | undefined;
  kind: ActionKind;
  text: string;
}

const MAX_POLICIES = 50;
const ANY_OTHER = '';

/** Whether an agent may act, at the time on the clock. Undefined when the tree has no policy. */
export function tryPolicy({ analysis, settings }: Snapshot, query: PolicyQuery) {
  const { model } = analysis;
  const byProject = getPoliciesByProject(model);
  const governed = model.projects.filter(
    (each) => byProject.has(each) || (each.workspace && byProject.has(each.workspace)),
  );
  const open = model.files.get(query.file ?? '')?.project;
  const project =
    governed.find((each) => toProjectOption(model, each).key === query.project) ??
    governed.find((each) => each === open) ??
    governed[0];
  if (!project) return undefined;

  const agents = listAgentIds(model, project);
  const agent = agents.find((id) => id === query.agent) ?? agents[0] ?? ANY_OTHER;
  const at = parseInstant(settings.now ?? '');
  const decision = decide(model, { project, agent, kind: query.kind, text: query.text.trim(), at });
  const policies = decision.rulings
    .toSorted((a, b) => a.policy.index - b.policy.index)
    .flatMap(({ policy }) => model.objects[policy.index] ?? []);
  const isBlank = query.text.trim() === '';
  return {
    projects: buildChoice(governed, project, (each) => toProjectOption(model, each)),
    agents: buildChoice(agents, agent, (id) => ({ key: id, label: id || 'Any other agent' })),
    /** The policies that govern the agent. */
    policies: policies.slice(0, MAX_POLICIES).map((policy) => toObjectLink(model, policy)),
    /** One of the policies has time windows, and the clock is not set. */
    needsClock: at === undefined && policies.some(({ data }) => toJsonList(data.allow_during).length > 0),
    /** Undefined until there is a path or command to ask about. */
    decision: isBlank ? undefined : { ...decision, rulings: decision.rulings.slice(0, MAX_POLICIES) },
  };
}

/** Lists agent ids. Those that a policy names come first, even if they are not declared. */
function listAgentIds(model: Model, project: Project): string[] {
  const named = listApplicable(model, project, 'policy').flatMap(({ data, references }) => [
    ...references.flatMap(({ field, id }) => (field === 'applies_to' ? [id] : [])),
    ...listTextItems(data.applies_to).flatMap(({ text }) =>
      text === '*' || text.startsWith('->') ? [] : [text],
    ),
  ]);
  const declared = listApplicable(model, project, 'agent').flatMap(({ id }) => id ?? []);
  return [...new Set([...named, ...declared, ANY_OTHER])];
}

function toProjectOption(model: Model, project: Project): Option {
  const { kind, id, root } = project;
  // Lone files in one folder share a root.
  const key = kind === 'lone' ? (getObjects(model, project)[0]?.file ?? root) : `${root}.alp/`;
  return { key, label: kind === 'lone' ? key : (id ?? key) };
}
