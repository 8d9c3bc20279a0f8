import { finding } from '../../core/diagnostics';
import { LONGEST_GLOB } from '../../core/glob';
import { count } from '../../core/wording';
import { policiesOf } from '../engines/policy/policy';
import { locate } from '../objects/locate';
import type { Rule } from './rule';

/** A glob past the limit matches nothing, which in `deny_paths` must not go unnoticed. */
export const boundedGlobs: Rule = (model, report) => {
  for (const { object, lists } of [...policiesOf(model).values()].flat()) {
    for (const { key, field, index } of Object.values(lists.path).flat()) {
      if (key.length <= LONGEST_GLOB) continue;
      const message = `A glob may have at most ${count(LONGEST_GLOB, 'character')}; this one has ${count(key.length, 'character')}. Split it into several entries.`;
      report(object, finding('glob-too-long', locate(object, field, index), message));
    }
  }
};
