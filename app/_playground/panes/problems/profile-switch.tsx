import { Button } from '../../../_ui/button';
import { usePlayground } from '../../store/context';
import styles from './problems.module.css';

export function ProfileSwitch() {
  const isStrict = usePlayground((state) => state.profile === 'strict');
  const setProfile = usePlayground((state) => state.setProfile);
  return (
    <Button
      size="small"
      role="switch"
      aria-checked={isStrict}
      title="Hold files to the letter of the specification"
      className={styles.switch}
      onClick={() => setProfile(isStrict ? 'default' : 'strict')}
    >
      Strict
    </Button>
  );
}
