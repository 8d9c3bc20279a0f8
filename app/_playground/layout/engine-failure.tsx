import { CircleAlert } from 'lucide-react';
import { useStore } from 'zustand';
import { Button } from '../../_ui/button';
import { TIMEOUT_SECONDS } from '../engine/client';
import { useEngine } from '../engine/provider';
import { usePlayground } from '../store/context';
import styles from './workbench.module.css';

export function EngineFailure() {
  const failure = usePlayground((state) => state.engineFailure);
  const engine = useEngine();
  const isStuck = useStore(engine.isStuck);
  if (failure === undefined && !isStuck) return null;
  const state = isStuck ? `has not answered for ${TIMEOUT_SECONDS} seconds.` : `has stopped. ${failure}`;
  return (
    <div role="alert" className={styles.failure}>
      <CircleAlert aria-hidden />
      <p>The analyser {state} You can still edit and share your files.</p>
      <Button variant="outline" size="small" onClick={() => engine.restart()}>
        Restart
      </Button>
    </div>
  );
}
