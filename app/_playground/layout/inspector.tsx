import { useId } from 'react';
import { Tabs } from '../../_ui/tabs';
import { useOfferedPanes } from '../panes/offered-panes';
import { getInspectorPane } from '../panes/registry';
import { usePlayground } from '../store/context';
import { PaneBoundary } from './pane-boundary';
import styles from './workbench.module.css';

export function Inspector() {
  const pane = usePlayground((state) => getInspectorPane(state.pane));
  const panes = useOfferedPanes();
  const setPane = usePlayground((state) => state.setPane);
  const panelId = useId();
  return (
    <>
      <Tabs
        label="Inspector"
        className={styles.inspectorTabs}
        tabs={panes.map(({ id, label }) => ({ id, label, controls: panelId }))}
        selected={pane.id}
        onSelect={setPane}
      />
      <div id={panelId} role="tabpanel" aria-label={pane.label} className={styles.panel}>
        <PaneBoundary key={pane.id}>
          <pane.Component />
        </PaneBoundary>
      </div>
    </>
  );
}
