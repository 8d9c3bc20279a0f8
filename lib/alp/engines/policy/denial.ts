import type { Json } from '../../../core';
import type { Model, Project } from '../../model';
import type { Actor } from '../actor';
import { findViolation } from './judge';
import type { ActionKind } from './patterns';
import { findGoverningPolicies } from './policy';

/** Builds a test of whether a project's policies deny an agent a path or a command. Only text can be denied. */
export function buildDenialTest(
  model: Model,
  project: Project,
  agent: Actor | undefined,
  kind: ActionKind,
): (text: Json | undefined) => boolean {
  const policies = findGoverningPolicies(model, project, agent);
  return (text) =>
    typeof text === 'string' && findViolation(policies, { kind, text, project })?.verdict === 'denied';
}
