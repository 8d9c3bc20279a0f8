import { count, finding, MAX_GLOB_LENGTH } from '../../core';
import { getPoliciesByProject } from '../engines/policy/policy';
import type { Rule } from '../model';
import { locate } from '../objects/locate';

/** A glob past the limit matches nothing, which in `deny_paths` must not go unnoticed. */
export const boundedGlobs: Rule = (model, report) => {
  for (const { object, lists } of [...getPoliciesByProject(model).values()].flat()) {
    for (const { key, field, index } of Object.values(lists.path).flat()) {
      if (key.length <= MAX_GLOB_LENGTH) continue;
      const message = `A glob may have at most ${count(MAX_GLOB_LENGTH, 'character')}; this one has ${count(key.length, 'character')}. Split it into several entries.`;
      report(object, finding('glob-too-long', locate(object, field, index), message));
    }
  }
};
