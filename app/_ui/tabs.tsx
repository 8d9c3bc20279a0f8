import type { KeyboardEvent, ReactNode } from 'react';
import { indexAfterKey } from './arrow-keys';
import { classes } from './classes';
import styles from './tabs.module.css';

interface TabsProps<Id extends string> {
  label: string;
  tabs: readonly {
    id: Id;
    label: ReactNode;
    /** The id of the element that the tab shows. */
    controls?: string;
  }[];
  selected: Id;
  /** `segmented` is a small switch between views inside a pane. */
  variant?: 'underlined' | 'segmented';
  className?: string;
  onSelect(id: Id): void;
}

export function Tabs<Id extends string>(props: TabsProps<Id>) {
  const { label, tabs, selected, variant = 'underlined', className, onSelect } = props;

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const current = tabs.findIndex((tab) => tab.id === selected);
    const next = indexAfterKey(event.key, current, tabs.length, 'row') ?? -1;
    const tab = tabs[next];
    if (!tab) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll('button')[next]?.focus();
    onSelect(tab.id);
  }

  const listClass = classes(styles.tabs, styles[variant], className);
  return (
    <div role="tablist" aria-label={label} className={listClass} onKeyDown={onKeyDown}>
      {tabs.map((tab) => (
        <button
          key={tab.id}
          type="button"
          role="tab"
          aria-selected={tab.id === selected}
          aria-controls={tab.controls}
          tabIndex={tab.id === selected ? 0 : -1}
          onClick={() => onSelect(tab.id)}
        >
          {tab.label}
        </button>
      ))}
    </div>
  );
}
