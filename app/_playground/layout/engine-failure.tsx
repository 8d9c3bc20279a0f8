import { CircleAlert } from 'lucide-react';
import { Button } from '../../_ui/button';
import { useEngine, usePlayground } from '../store/context';
import styles from './workbench.module.css';

export function EngineFailure() {
  const failure = usePlayground((state) => state.engineFailure);
  const engine = useEngine();
  if (failure === undefined) return null;
  return (
    <div role="alert" className={styles.failure}>
      <CircleAlert aria-hidden />
      <p>The analyser has stopped. {failure} You can still edit and share your files.</p>
      <Button variant="outline" size="small" onClick={() => engine.restart()}>
        Restart
      </Button>
    </div>
  );
}
