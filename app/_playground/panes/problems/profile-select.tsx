import { PROFILES, type Profile, SETTINGS_FILE } from '../../../../lib/core';
import { PROFILE_DOCS } from '../../../../lib/settings';
import { usePlayground } from '../../store/context';
import styles from './problems.module.css';
import { useProfile } from './use-profile';

const LABELS: Record<Profile, string> = { default: 'Default', strict: 'Strict', portable: 'Portable' };
const PROJECT = 'project';
const PROJECT_TITLE = `Use the profile that ${SETTINGS_FILE} names.`;

export function ProfileSelect() {
  const { given, ofProject } = useProfile();
  const setProfile = usePlayground((state) => state.setProfile);
  const hasProject = ofProject.length > 0;
  const shown = given ?? (hasProject ? PROJECT : 'default');

  function choose(value: string): void {
    // With no profile to outrank, Default is no choice, so that settings written later apply.
    setProfile(PROFILES.find((name) => name === value && (hasProject || name !== 'default')));
  }

  return (
    <label className={styles.profile} title={shown === PROJECT ? PROJECT_TITLE : PROFILE_DOCS[shown]}>
      <span>Profile</span>
      <select aria-label="Profile" value={shown} onChange={({ target }) => choose(target.value)}>
        {hasProject && (
          <option value={PROJECT} title={PROJECT_TITLE}>
            Project: {ofProject.length > 1 ? 'mixed' : ofProject}
          </option>
        )}
        {PROFILES.map((name) => (
          <option key={name} value={name} title={PROFILE_DOCS[name]}>
            {LABELS[name]}
          </option>
        ))}
      </select>
    </label>
  );
}
