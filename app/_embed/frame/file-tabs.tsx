import { useEffect, useRef } from 'react';
import { baseName } from '../../../lib/core';
import { useView } from '../../_playground/engine/use-view';
import { ProblemBadge } from '../../_playground/files/file-label';
import { usePlayground } from '../../_playground/store/context';
import { Tabs } from '../../_ui/tabs';
import styles from './embed.module.css';

/** How much of the next tab shows beside the open one, as a sign that the strip scrolls. */
const PEEK_PX = 36;

export function FileTabs({ controls }: { controls: string }) {
  const files = usePlayground((state) => state.files);
  const active = usePlayground((state) => state.active) ?? '';
  const openFile = usePlayground((state) => state.openFile);
  const paths = Object.keys(files);
  const problems = useView('problemsByEntry', paths.length > 1 ? [paths] : null).value;

  const strip = useRef<HTMLDivElement>(null);
  // Scrolls the open tab into view, and again when the first problem badges have widened the tabs.
  useEffect(() => {
    const [box, tab] = [strip.current, strip.current?.querySelector('[aria-selected="true"]')];
    if (!box || !(tab instanceof HTMLElement)) return;
    // `scrollIntoView` would scroll the page around the frame too.
    const least = tab.offsetLeft + tab.offsetWidth + PEEK_PX - box.clientWidth;
    box.scrollLeft = Math.min(tab.offsetLeft - PEEK_PX, Math.max(box.scrollLeft, least));
  }, [active, problems === undefined]);

  if (paths.length === 1) return <h2 className={styles.path}>{active}</h2>;

  const nameCounts = new Map<string, number>();
  for (const name of paths.map(baseName)) nameCounts.set(name, (nameCounts.get(name) ?? 0) + 1);
  const tabs = paths.map((path) => {
    const found = problems?.get(path);
    const label = (
      <span title={path} className={styles.tab}>
        {nameCounts.get(baseName(path)) === 1 ? baseName(path) : path}
        {found && <ProblemBadge problems={found} />}
      </span>
    );
    return { id: path, label, controls };
  });
  return (
    <div ref={strip} className={styles.strip}>
      <Tabs label="Files" tabs={tabs} selected={active} onSelect={openFile} />
    </div>
  );
}
