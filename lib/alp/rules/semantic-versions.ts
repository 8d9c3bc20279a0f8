import { didYouMean, finding, parseVersion, quote } from '../../core';
import type { Rule } from '../model';
import { locate } from '../objects/locate';
import { findInvalidVersions } from './invalid-versions';
import { changeWord } from './text-spans';

/** Protocol Objects: the `version` of a project, a workspace or a plugin is a semantic version. */
export const semanticVersions: Rule = (model, report) => {
  for (const [object, version] of findInvalidVersions(model)) {
    const at = locate(object, 'version');
    const meant = parseVersion(version)?.version;
    const message = `Expected a semantic version, found ${quote(version)}. ${didYouMean(meant, 'Write three numbers, as in `1.2.0`.')}`;
    report(object, finding('invalid-version', at, message, changeWord(model, object, at, version, meant)));
  }
};
