import { type ComponentProps, type KeyboardEvent, useMemo, useState } from 'react';
import { MEMORY_TYPES, type MemoryEntry, type MemoryGroup, type MemoryType } from '../../../../lib/aegis';
import { useView } from '../../engine/use-view';
import { INITIAL_ROW_RANGE } from '../../rows/row-geometry';
import { treeAction } from '../../rows/row-keys';
import { RowList } from '../../rows/row-list';
import { Twisty, treeItemProps } from '../../rows/twisty';
import { ViewPlaceholder } from '../../rows/view-placeholder';
import { usePlaygroundStore } from '../../store/context';
import styles from './memory.module.css';
import { showFile } from './operations';

/** A memory type, or with `entry` one of its files. */
interface Row {
  group: MemoryGroup;
  entry?: MemoryEntry;
  position: number;
}

export function MemoryView({ folder }: { folder: string }) {
  const store = usePlaygroundStore();
  const { value: groups, error } = useView('aegisMemory', [folder]);
  const [closed, setClosed] = useState<readonly MemoryType[]>([]);
  const [{ first, count }, setRowRange] = useState(INITIAL_ROW_RANGE);
  const [chosen, setChosen] = useState<number>();
  const rows = useMemo(() => buildMemoryRows(groups ?? [], closed), [groups, closed]);
  if (!groups) return <ViewPlaceholder error={error} />;

  const active = chosen === undefined ? undefined : Math.min(chosen, rows.length - 1);
  const isOpen = ({ group, entry }: Row) => (entry ? undefined : !closed.includes(group.type));

  function choose(index: number): void {
    setChosen(index);
    const entry = rows[index]?.entry;
    if (entry) showFile(store, entry.file, false);
  }

  function toggle({ group: { type } }: Row): void {
    setClosed(closed.includes(type) ? closed.filter((other) => other !== type) : [...closed, type]);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const row = rows[active ?? -1];
    if (!row || active === undefined) return;
    const action = event.key === 'Enter' ? 'toggle' : treeAction(event.key, isOpen(row));
    if (!action) return;
    event.preventDefault();
    if (action === 'child') choose(active + 1);
    else if (action === 'parent') setChosen(row.entry ? active - row.position : active);
    else if (row.entry) showFile(store, row.entry.file, true);
    else toggle(row);
  }

  function rowProps(row: Row, index: number): ComponentProps<'div'> {
    const { group, entry, position } = row;
    const siblings = (entry ? group.files : MEMORY_TYPES).length;
    const place = { depth: entry ? 1 : 0, open: isOpen(row), position, siblings };
    return {
      ...treeItemProps(place),
      title: entry ? entry.file : group.doc,
      className: entry ? undefined : styles.group,
      onClick: () => {
        choose(index);
        if (!entry) toggle(row);
      },
      onDoubleClick: () => entry && showFile(store, entry.file, true),
      children: (
        <>
          <Twisty {...place} />
          <span className={styles.name}>{entry ? entry.title : `${group.type} (${group.files.length})`}</span>{' '}
          <span className={styles.note}>{entry ? entry.file.replace(folder, '') : group.doc}</span>
        </>
      ),
    };
  }

  return (
    <RowList
      role="tree"
      aria-label="Memory"
      window={{ total: rows.length, first, rows: rows.slice(first, first + count) }}
      active={active}
      rowProps={rowProps}
      onRowRange={setRowRange}
      onActive={choose}
      onKeyDown={onKeyDown}
    />
  );
}

function buildMemoryRows(groups: readonly MemoryGroup[], closed: readonly MemoryType[]): Row[] {
  return groups.flatMap((group, index) => {
    const files = closed.includes(group.type) ? [] : group.files;
    const entries = files.map((entry, at) => ({ group, entry, position: at + 1 }));
    return [{ group, position: index + 1 }, ...entries];
  });
}
