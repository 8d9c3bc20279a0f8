import { Tabs } from '../../_ui/tabs';
import { useView } from '../engine/use-view';
import { useOfferedPanes } from '../panes/offered-panes';
import { getInspectorPane } from '../panes/registry';
import { usePlayground, usePlaygroundStore } from '../store/context';
import styles from './workbench.module.css';

/** The one list of tabs that a narrow screen shows, with the inspector's panes among them. */
export function PartTabs() {
  const store = usePlaygroundStore();
  const selected = usePlayground(({ part, pane }) =>
    part === 'inspector' ? getInspectorPane(pane).id : part,
  );
  const panes = useOfferedPanes();
  const counts = useView('counts', []).value;
  const problems = counts ? counts.error + counts.warning : 0;
  const badge = problems > 0 && (
    <span className={styles.badge} style={{ color: counts?.error ? 'var(--error)' : 'var(--warning)' }}>
      {problems}
    </span>
  );

  function show(id: string): void {
    const { setPane, setPart } = store.getState();
    if (id === 'files' || id === 'editor' || id === 'problems') {
      setPart(id);
    } else {
      setPane(id);
      setPart('inspector');
    }
  }

  const tabs = [
    { id: 'files', label: 'Files' },
    { id: 'editor', label: 'Editor' },
    { id: 'problems', label: <>Problems {badge}</> },
    ...panes,
  ];
  return <Tabs label="Parts" className={styles.partTabs} tabs={tabs} selected={selected} onSelect={show} />;
}
