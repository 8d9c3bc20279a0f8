import { Maximize2, Minimize2 } from 'lucide-react';
import { use, useLayoutEffect } from 'react';
import { IconButton } from '../../_ui/button';
import styles from './enlarge-button.module.css';
import { Enlarged, NO_WORKBENCH } from './enlarged';

/** Gives a pane the whole workbench, or the editor its place back. */
export function EnlargeButton({ label }: { label: string }) {
  const enlarged = use(Enlarged);
  const [isEnlarged, setEnlarged] = enlarged;
  // A pane is enlarged only for as long as it shows this way back.
  useLayoutEffect(() => () => setEnlarged(false), [setEnlarged]);
  if (enlarged === NO_WORKBENCH) return null;
  return (
    <span className={styles.wideOnly}>
      <IconButton
        size="small"
        icon={isEnlarged ? Minimize2 : Maximize2}
        label={isEnlarged ? 'Show the editor again' : label}
        onClick={() => setEnlarged(!isEnlarged)}
      />
    </span>
  );
}
