import { count, quote } from '../../../core';
import type { Project } from '../../model';
import { toJsonList } from '../fields';
import { type Action, type ActionKind, readAction } from './patterns';
import type { Entry, Policy } from './policy';
import { isOpen } from './windows';

/** `warned` means that a policy with `enforcement: warn` forbids the action. Only `denied` stops it. */
export type Verdict = 'denied' | 'warned' | 'needs-approval' | 'allowed';

/** What one policy says of one action. */
export interface Ruling {
  policy: Policy;
  verdict: Verdict;
  /** The path in the policy's data of the rule that decided; empty when no rule applies. */
  rule: [] | [field: string] | [field: string, index: number];
  /** The rest of a sentence that starts with "Policy `p` ", without the full stop. */
  because: string;
  /** The entry of `require_approval` that matches, whatever the verdict. */
  approval?: Entry | undefined;
}

const MOST_SEVERE_FIRST: readonly Verdict[] = ['denied', 'warned', 'needs-approval', 'allowed'];

/** No file system takes a longer path, and matching one would cost time for nothing. */
const MAX_PATH_LENGTH = 4096;

export interface ActionRequest {
  kind: ActionKind;
  text: string;
  /** The project in which the action takes place. */
  project: Project;
  /** Milliseconds since 1970. Without it, time windows play no part. */
  at?: number | undefined;
}

/** Every policy's ruling, the deciding one first. */
export function evaluatePolicies(policies: readonly Policy[], request: ActionRequest): Ruling[] {
  const action = readAction(request.kind, request.text);
  const rulings = policies.map((policy): Ruling => {
    const seen = relativeToPolicy(policy, request, action);
    const { allow, approve } = policy.lists[request.kind];
    const forbidden = findProhibition(policy, seen, request.at);
    if (isTooLong(seen) && forbidden) return forbidden;
    const flagged = firstMatch(approve, seen);
    const approval = flagged?.entry;
    if (forbidden) return { ...forbidden, approval };
    if (flagged)
      return { ...byEntry(policy, 'needs-approval', 'asks for approval of', seen, flagged), approval };
    const allowed = firstMatch(allow, seen);
    if (allowed) return byEntry(policy, 'allowed', 'allows', seen, allowed);
    return { policy, verdict: 'allowed', rule: [], because: `has no rule against this ${request.kind}` };
  });
  const rank = (ruling: Ruling): number =>
    MOST_SEVERE_FIRST.indexOf(ruling.verdict) * 2 + (ruling.rule[0] ? 0 : 1);
  return rulings.sort((a, b) => rank(a) - rank(b));
}

/** Returns the deciding ruling if it forbids. This runs at every keystroke, so it builds no message otherwise. */
export function findViolation(policies: readonly Policy[], request: ActionRequest): Ruling | undefined {
  const action = readAction(request.kind, request.text);
  let warning: Ruling | undefined;
  for (const policy of policies) {
    const ruling = findProhibition(policy, relativeToPolicy(policy, request, action), request.at);
    if (ruling?.verdict === 'denied') return ruling;
    warning ??= ruling;
  }
  return warning;
}

function relativeToPolicy(policy: Policy, { kind, text, project }: ActionRequest, action: Action): Action {
  const { root } = policy.object.project;
  const isInherited = kind === 'path' && root !== project.root && project.root.startsWith(root);
  return isInherited ? readAction(kind, text, project.root.slice(root.length)) : action;
}

function findProhibition(policy: Policy, action: Action, at: number | undefined): Ruling | undefined {
  const { kind } = action;
  const { allow, deny, approve } = policy.lists[kind];
  const verdict = policy.onlyWarns ? 'warned' : 'denied';
  const listed = allow[0] ?? deny[0] ?? approve[0];
  if (listed && isTooLong(action)) {
    const because = `forbids this path: it is over ${count(MAX_PATH_LENGTH, 'character')} long`;
    return { policy, verdict, rule: [listed.field], because };
  }
  const denied = firstMatch(deny, action);
  if (denied) return byEntry(policy, verdict, 'forbids', action, denied);
  const unlisted = allow.length > 0 ? firstUnmatched(allow, action) : undefined;
  if (unlisted !== undefined) {
    const field = `allow_${kind}s`;
    const because = `forbids the ${kind} ${quote(unlisted)}: it matches nothing in \`${field}\``;
    return { policy, verdict, rule: [field], because };
  }
  if (at === undefined) return undefined;
  const windows = toJsonList(policy.object.data.allow_during);
  if (windows.length === 0 || windows.some((window) => isOpen(window, at))) return undefined;
  const because = 'forbids every action at this time: no window in `allow_during` is open';
  return { policy, verdict, rule: ['allow_during'], because };
}

function isTooLong({ kind, parts }: Action): boolean {
  return kind === 'path' && (parts[0]?.length ?? 0) > MAX_PATH_LENGTH;
}

function byEntry(
  policy: Policy,
  verdict: Verdict,
  verb: string,
  action: Action,
  { entry, part }: Match,
): Ruling {
  const because = `${verb} the ${action.kind} ${quote(part)}: it matches ${quote(entry.text)} in \`${entry.field}\``;
  return { policy, verdict, rule: [entry.field, entry.index], because };
}

interface Match {
  entry: Entry;
  part: string;
}

function firstMatch(entries: readonly Entry[], action: Action): Match | undefined {
  for (const [at, part] of action.parts.entries()) {
    const entry = entries.find((each) => each.match(action, at) > 0);
    if (entry) return { entry, part };
  }
  return undefined;
}

function firstUnmatched(entries: readonly Entry[], action: Action): string | undefined {
  let covered = 0;
  return action.parts.find((_, at) => {
    for (const entry of entries) covered = Math.max(covered, at + entry.match(action, at));
    return covered <= at;
  });
}
