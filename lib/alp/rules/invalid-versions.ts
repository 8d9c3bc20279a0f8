import { isSettledText } from '../engines/fields';
import type { AlpObject, Model } from '../model';
import { getObjectsByType } from '../project/queries';
import { SEMVER } from '../syntax/version';

/** Lists the projects, workspaces and plugins whose `version` is not a semantic version, each with that text. */
export function findInvalidVersions(model: Model): [AlpObject, string][] {
  const objects = ['project', 'workspace', 'plugin'].flatMap((type) => getObjectsByType(model, type));
  return objects.flatMap((object): [AlpObject, string][] => {
    const { version } = object.data;
    return isSettledText(version) && !SEMVER.test(version) ? [[object, version]] : [];
  });
}
