import { ChevronDown } from 'lucide-react';
import { Menu } from '../../_ui/menu';
import { usePlayground } from '../store/context';
import styles from './toolbar.module.css';

const PROFILES = [
  { name: 'default', description: 'Accepts what real ALP projects contain, and warns of the rest.' },
  { name: 'strict', description: 'Holds every file to the letter of the specification.' },
] as const;

export function ProfileMenu() {
  const profile = usePlayground((state) => state.profile);
  const setProfile = usePlayground((state) => state.setProfile);
  const items = PROFILES.map(({ name, description }) => ({
    label: name,
    description,
    checked: name === profile,
    onSelect: () => setProfile(name),
  }));
  return (
    <Menu label="Profile" aria-label={`Profile: ${profile}`} items={items}>
      <span className={styles.caption}>Profile:</span> {profile} <ChevronDown aria-hidden />
    </Menu>
  );
}
