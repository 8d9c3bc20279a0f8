import { count, quoteAll } from '../../core';
import { findOwner, listLimits } from '../engines/agents';
import { getDependencyGraph, isMet } from '../engines/order/graph';
import { getObjectLabel, getSpanLocation, getValueLocation } from '../engines/places';
import { BLOCKED, getObjectStatus, IN_REVIEW, statusName } from '../engines/progress';
import type { AlpObject, Model } from '../model';
import type { Cause } from './recorder';
import { isOver } from './work-graph';

const MAX_LISTED_NAMES = 5;

/** Says what would keep a task from starting in a project's run, if anything would. Its own run ignores that. */
export function describeIgnored(model: Model, task: AlpObject): Cause | undefined {
  const facts: Cause[] = [];
  const status = getObjectStatus(task);
  if (status === BLOCKED || status === IN_REVIEW || isOver(task))
    facts.push({ reason: `it is ${statusName(status)}`, place: getValueLocation(model, task, 'status') });

  const unmet = getDependencyGraph(model).ordering.filter(
    (edge) => edge.dependent === task && !isMet(edge) && !isOver(edge.needed),
  );
  if (unmet[0]) {
    const names = [...new Set(unmet.map(({ needed }) => getObjectLabel(needed)))];
    const listed = quoteAll(names.slice(0, MAX_LISTED_NAMES), 'and');
    const rest = names.length - MAX_LISTED_NAMES;
    facts.push({
      reason: `it waits for ${listed}${rest > 0 ? `, and ${count(rest, 'other')}` : ''}`,
      place: getSpanLocation(model, unmet[0].declaredBy, unmet[0].reference.node),
    });
  }

  const limits = listLimits(model, findOwner(model, task), task.project, 'max_concurrent_tasks');
  const closed = limits.find(({ value }) => value === 0);
  if (closed) facts.push({ reason: 'its owner takes no task', place: closed.place });

  const reason = `Run by itself, it starts although ${facts.map(({ reason }) => reason).join(' and ')}.`;
  return facts[0] && { reason, place: facts[0].place };
}
