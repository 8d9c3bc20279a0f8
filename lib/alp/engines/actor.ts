import type { AlpObject, Model } from '../model';
import { peekReferences } from '../objects/shift-objects';
import { findTarget } from '../project/queries';
import { isAbsent } from './fields';

/** The agent that performs an action. `target` is undefined when no `@agent` declares it. */
export interface Actor {
  id: string;
  target?: AlpObject | undefined;
}

/** A task's `owner`, else its `agent`. */
export function findActor(model: Model, task: AlpObject): Actor | undefined {
  const field = isAbsent(task.data.owner) ? 'agent' : 'owner';
  const text = task.data[field];
  const reference = peekReferences(task).find((each) => each.field === field);
  if (reference) return { id: reference.id, target: findTarget(model, task, reference) };
  return typeof text === 'string' ? { id: text } : undefined;
}
