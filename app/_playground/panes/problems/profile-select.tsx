import { PROFILES, type Profile } from '../../../../lib/core';
import { usePlayground } from '../../store/context';
import styles from './problems.module.css';

const CHOICES: Record<Profile, { label: string; title: string }> = {
  default: { label: 'Default', title: 'Check files against the specification' },
  strict: { label: 'Strict', title: 'Hold files to the letter of the specification' },
  portable: { label: 'Portable', title: 'Also report what ALP’s official tools reject or misread' },
};

export function ProfileSelect() {
  const profile = usePlayground((state) => state.profile);
  const setProfile = usePlayground((state) => state.setProfile);
  return (
    <label className={styles.profile} title={CHOICES[profile].title}>
      <span>Profile</span>
      <select
        aria-label="Profile"
        value={profile}
        onChange={({ target }) => setProfile(PROFILES[target.selectedIndex] ?? profile)}
      >
        {PROFILES.map((name) => (
          <option key={name} value={name} title={CHOICES[name].title}>
            {CHOICES[name].label}
          </option>
        ))}
      </select>
    </label>
  );
}
