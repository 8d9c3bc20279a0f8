import { cached, finding, quote } from '../../core';
import { findFieldTargets, isSettledText } from '../engines/fields';
import type { AlpObject, Project, Rule } from '../model';
import { locate, relatedValue } from '../objects/locate';
import { getIndex, getObjectsByType } from '../project/queries';

/** Memory, "Memory Entry Structure": a key is unique within a type of memory and a scope. */
export const uniqueMemoryKeys: Rule = (model, report) => {
  const byProject = new Map<Project, Map<string, AlpObject>>();
  for (const memory of getObjectsByType(model, 'memory')) {
    const { key, type, scope } = memory.data;
    if (!isSettledText(key) || typeof type !== 'string') continue;
    const [target] = findFieldTargets(model, memory, 'scope');
    const identity = JSON.stringify([key, type, target ? getIndex(model, target) : scope]);
    const entries = cached(byProject, memory.project, () => new Map<string, AlpObject>());
    const first = cached(entries, identity, () => memory);
    // A copy that also repeats the id has been reported.
    if (first.id === memory.id) continue;
    const message = `The key ${quote(key)} is already used by a memory of the same type and scope. Merge the two, or change one key.`;
    const related = [relatedValue(first, ['key'], 'It is first used here.')];
    report(memory, { ...finding('duplicate-memory-key', locate(memory, 'key'), message), related });
  }
};
