import { type KeyboardEvent, type MouseEvent, useMemo, useRef, useState } from 'react';
import { getEntryParent, listAncestorFolders } from '../../../lib/files';
import { type FileRow, type Folders, fileRows } from '../../../lib/views';
import { classes } from '../../_ui/classes';
import { MenuPopup } from '../../_ui/menu';
import { useView } from '../engine/use-view';
import { INITIAL_ROW_RANGE } from '../rows/row-geometry';
import { treeAction } from '../rows/row-keys';
import { RowList } from '../rows/row-list';
import { treeItemProps } from '../rows/twisty';
import { usePlayground, usePlaygroundStore } from '../store/context';
import { CREATE_COMMANDS, commandForKey, ENTRY_COMMANDS, type FileCommand } from './file-commands';
import { FileLabel } from './file-label';
import styles from './files.module.css';
import { useDragMove } from './use-drag-move';

interface FileTreeProps {
  folders: Folders;
  current: string;
  readOnly: boolean;
  onCurrent(path: string): void;
  onCommand(command: FileCommand, path: string): void;
}

const TYPEAHEAD_RESET_MS = 700;

export function FileTree({ folders, current, readOnly, onCurrent, onCommand }: FileTreeProps) {
  const store = usePlaygroundStore();
  const openFile = usePlayground((state) => state.active);
  const [closed, setClosed] = useState<ReadonlySet<string>>(new Set());
  const hiding = listAncestorFolders(current).filter((folder) => closed.has(folder));
  if (hiding.length > 0) setClosed(new Set([...closed].filter((folder) => !hiding.includes(folder))));

  const rows = useMemo(() => fileRows(folders, closed), [folders, closed]);
  const active = useMemo(() => rows.findIndex(({ path }) => path === current), [rows, current]);
  const [{ first, count }, setRowRange] = useState(INITIAL_ROW_RANGE);
  const window = { total: rows.length, first, rows: rows.slice(first, first + count) };
  const problems = useView('problemsByEntry', [window.rows.map(({ path }) => path)]).value;
  const drag = useDragMove(onCurrent);
  const [menu, setMenu] = useState<{ x: number; y: number; path: string }>();
  const typed = useRef({ text: '', at: 0 });

  function moveTo(index: number): void {
    const row = rows[index];
    if (row) onCurrent(row.path);
  }

  function activate({ path, open }: FileRow): void {
    if (open === undefined) store.getState().openFile(path);
    else setClosed(new Set(open ? [...closed, path] : [...closed].filter((folder) => folder !== path)));
    onCurrent(path);
  }

  function findByName({ key, timeStamp }: KeyboardEvent): void {
    const text =
      (timeStamp - typed.current.at < TYPEAHEAD_RESET_MS ? typed.current.text : '') + key.toLowerCase();
    typed.current = { text, at: timeStamp };
    const matches = (row: FileRow): boolean => row.name.toLowerCase().startsWith(text);
    const from = text.length === 1 ? active + 1 : active;
    const next = rows.findIndex((row, index) => index >= from && matches(row));
    moveTo(next < 0 ? rows.findIndex(matches) : next);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const row = rows[active];
    if (!row) return;
    const { key } = event;
    const action = treeAction(key, row.open);
    const command = commandForKey(event);
    const modified = event.ctrlKey || event.metaKey;
    if (action === 'toggle' || key === 'Enter' || key === ' ') activate(row);
    else if (action === 'child') moveTo(rows[active + 1]?.depth === row.depth + 1 ? active + 1 : active);
    else if (action === 'parent') onCurrent(getEntryParent(row.path) || row.path);
    else if (command) onCommand(command, row.path);
    else if (!modified && !event.altKey && key.length === 1) findByName(event);
    else return;
    event.preventDefault();
  }

  function showMenu(event: MouseEvent, row?: FileRow): void {
    if (readOnly) return;
    event.preventDefault();
    event.stopPropagation();
    if (row) onCurrent(row.path);
    // The menu key targets the list, and applies to its active row. A click outside the rows applies to the top level.
    const byKey = !row && event.button !== 2;
    const activeRow = document.getElementById(
      event.currentTarget.getAttribute('aria-activedescendant') ?? '',
    );
    const box = byKey ? activeRow?.getBoundingClientRect() : undefined;
    const path = row?.path ?? (byKey ? current : '');
    setMenu(box ? { x: box.left + 32, y: box.bottom, path } : { x: event.clientX, y: event.clientY, path });
  }

  return (
    <>
      <RowList
        role="tree"
        aria-label="Files"
        className={classes(drag.target === '' && styles.dropping)}
        window={window}
        active={active < 0 ? undefined : active}
        onRowRange={setRowRange}
        onActive={moveTo}
        onKeyDown={onKeyDown}
        onContextMenu={showMenu}
        {...drag.targetProps('')}
        rowProps={(row) => ({
          ...treeItemProps(row),
          ...(!readOnly && drag.sourceProps(row.path)),
          ...drag.targetProps(row.open === undefined ? getEntryParent(row.path) : row.path),
          'aria-current': row.path === openFile || undefined,
          title: row.path,
          className: classes(styles.row, drag.target === row.path && styles.dropping),
          onClick: () => activate(row),
          onContextMenu: (event) => showMenu(event, row),
          children: <FileLabel row={row} problems={problems?.get(row.path)} />,
        })}
      />
      {menu && (
        <MenuPopup
          label="File actions"
          x={menu.x}
          y={menu.y}
          items={[...CREATE_COMMANDS, ...(menu.path === '' ? [] : ENTRY_COMMANDS)].map(
            ({ command, ...item }) => ({
              ...item,
              startsGroup: command === 'rename',
              onSelect: () => onCommand(command, menu.path),
            }),
          )}
          onClose={() => setMenu(undefined)}
        />
      )}
    </>
  );
}
