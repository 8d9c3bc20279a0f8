import { count, quote } from '../../../core/wording';
import type { Project } from '../../model';
import { listOf } from '../fields';
import { type Action, type ActionKind, readAction } from './patterns';
import type { Entry, Policy } from './policy';
import { isOpen } from './windows';

/** `warned` is forbidden by a policy that only warns. Only `denied` stops the action. */
export type Verdict = 'denied' | 'warned' | 'needs-approval' | 'allowed';

/** What one policy says of one action. */
export interface Ruling {
  policy: Policy;
  verdict: Verdict;
  /** The path in the policy's data of the rule that decided; empty when no rule applies. */
  rule: [] | [field: string] | [field: string, index: number];
  /** Follows "Policy `p` ", and has no full stop. */
  because: string;
  /** The entry of `require_approval` that matches, whatever the verdict. */
  approval?: Entry | undefined;
}

const GRAVEST_FIRST: readonly Verdict[] = ['denied', 'warned', 'needs-approval', 'allowed'];

/** No file system takes a longer path, and matching one would cost time for nothing. */
const LONGEST_PATH = 4096;

export interface Deed {
  kind: ActionKind;
  text: string;
  /** The project that it is done in. */
  project: Project;
  /** Milliseconds since 1970. Without it, time windows play no part. */
  at?: number | undefined;
}

/** Every policy's ruling, the deciding one first. */
export function judge(policies: readonly Policy[], { kind, text, project, at }: Deed): Ruling[] {
  const action = readAction(kind, text);
  const rulings = policies.map((policy) => {
    const { root } = policy.object.project;
    const isInherited = kind === 'path' && root !== project.root && project.root.startsWith(root);
    return rule(policy, isInherited ? readAction(kind, text, project.root.slice(root.length)) : action, at);
  });
  const rank = (ruling: Ruling): number =>
    GRAVEST_FIRST.indexOf(ruling.verdict) * 2 + (ruling.rule[0] ? 0 : 1);
  return rulings.sort((a, b) => rank(a) - rank(b));
}

function rule(policy: Policy, action: Action, at: number | undefined): Ruling {
  const { kind, parts } = action;
  const { allow, deny, approve } = policy.lists[kind];
  const verdict = policy.onlyWarns ? 'warned' : 'denied';
  const listed = allow[0] ?? deny[0] ?? approve[0];
  if (kind === 'path' && (parts[0]?.length ?? 0) > LONGEST_PATH && listed) {
    const because = `forbids this path: it is over ${count(LONGEST_PATH, 'character')} long`;
    return { policy, verdict, rule: [listed.field], because };
  }

  const flagged = firstMatch(approve, action);
  const ruling = (verdict: Verdict, rule: Ruling['rule'], because: string): Ruling => ({
    policy,
    verdict,
    rule,
    because,
    approval: flagged?.entry,
  });
  const subject = (part: string | undefined): string => `the ${kind} ${quote(part ?? '')}`;
  const byEntry = (verdict: Verdict, verb: string, { entry, part }: Match): Ruling =>
    ruling(
      verdict,
      [entry.field, entry.index],
      `${verb} ${subject(part)}: it matches ${quote(entry.text)} in \`${entry.field}\``,
    );

  const denied = firstMatch(deny, action);
  if (denied) return byEntry(verdict, 'forbids', denied);
  const unlisted = allow.length > 0 ? firstUnmatched(allow, action) : undefined;
  if (unlisted !== undefined) {
    const field = `allow_${kind}s`;
    return ruling(verdict, [field], `forbids ${subject(unlisted)}: it matches nothing in \`${field}\``);
  }
  const windows = listOf(policy.object.data.allow_during);
  if (at !== undefined && windows.length > 0 && !windows.some((window) => isOpen(window, at))) {
    return ruling(
      verdict,
      ['allow_during'],
      'forbids every action at this time: no window in `allow_during` is open',
    );
  }
  if (flagged) return byEntry('needs-approval', 'asks for approval of', flagged);
  const allowed = firstMatch(allow, action);
  return allowed
    ? byEntry('allowed', 'allows', allowed)
    : ruling('allowed', [], `has no rule against this ${kind}`);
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
