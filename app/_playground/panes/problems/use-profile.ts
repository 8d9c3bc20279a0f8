import type { Profile } from '../../../../lib/core';
import { useView } from '../../engine/use-view';
import { usePlayground } from '../../store/context';

export interface ProfileState {
  /** The user's choice. */
  given: Profile | undefined;
  /** The profiles that the tree's settings name. */
  ofProject: readonly Profile[];
  /** The profile that applies; undefined when the tree's projects differ. */
  applied: Profile | undefined;
}

export function useProfile(): ProfileState {
  const given = usePlayground((state) => state.profile);
  const { value: ofProject = [] } = useView('projectProfiles', []);
  return {
    given,
    ofProject,
    applied: given ?? (ofProject.length > 1 ? undefined : (ofProject[0] ?? 'default')),
  };
}
