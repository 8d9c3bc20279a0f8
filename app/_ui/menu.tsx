import { type KeyboardEvent, useEffect, useState } from 'react';
import { onDemand } from '../../lib/core';
import { Button, type ButtonProps, IconButton } from './button';
import styles from './menu.module.css';
import type { MenuItem, MenuList } from './menu-list';

export type { MenuItem };

interface MenuProps extends ButtonProps {
  label: string;
  items: readonly MenuItem[];
}

const loadList = onDemand(() => import('./menu-list'));

/** Base UI is too large for the first download. Once it has arrived, a menu opens without waiting. */
let loaded: { MenuList: typeof MenuList } | undefined;

async function load() {
  loaded = await loadList();
  return loaded;
}

function preload(): void {
  // A failure is reported when a menu is opened.
  load().catch(() => {});
}

/** A button that opens a menu. With an icon and no children, the button shows the icon alone. */
export function Menu({ label, items, icon, children, ...rest }: MenuProps) {
  const [opener, setOpener] = useState<HTMLElement>();
  useEffect(() => {
    for (const type of ['keydown', 'pointerdown'])
      addEventListener(type, preload, { capture: true, once: true });
  }, []);
  const box = opener?.getBoundingClientRect();
  const trigger: ButtonProps = {
    ...rest,
    'aria-haspopup': 'menu',
    'aria-expanded': opener !== undefined,
    onPointerEnter: preload,
    // Keeping focus in the menu lets this click close it, instead of closing and reopening it.
    onMouseDown: (event) => opener && event.preventDefault(),
    onClick: (event) => setOpener(opener ? undefined : event.currentTarget),
    onKeyDown: (event) => {
      if (event.key !== 'ArrowDown') return;
      event.preventDefault();
      setOpener(event.currentTarget);
    },
  };
  return (
    <>
      {icon && !children ? (
        <IconButton icon={icon} label={label} {...trigger} />
      ) : (
        <Button icon={icon} {...trigger}>
          {children}
        </Button>
      )}
      {box && (
        <MenuPopup
          label={label}
          items={items}
          x={box.left}
          y={box.bottom + 4}
          onClose={() => setOpener(undefined)}
        />
      )}
    </>
  );
}

interface MenuPopupProps {
  label: string;
  items: readonly MenuItem[];
  /** Its top left corner in the viewport, moved as needed to fit. */
  x: number;
  y: number;
  onClose(): void;
}

/** An open menu; render it by itself for a context menu. */
export function MenuPopup({ onClose, ...list }: MenuPopupProps) {
  const [returnTo] = useState(() => document.activeElement);
  const [container, setContainer] = useState<HTMLElement | null>(null);
  const [earlyKeys] = useState<globalThis.KeyboardEvent[]>([]);
  const [module, setModule] = useState(loaded);
  const [hasFailed, setHasFailed] = useState(false);
  useEffect(() => void load().then(setModule, () => setHasFailed(true)), []);

  // Not every press takes the focus away: one on the editor's scrollbar does not. The menu's button closes it by itself.
  useEffect(() => {
    const closeIfOutside = ({ target }: PointerEvent) => {
      if (!(target instanceof Element) || container?.contains(target)) return;
      if (!target.closest('[aria-haspopup=menu][aria-expanded=true]')) onClose();
    };
    addEventListener('pointerdown', closeIfOutside, true);
    return () => removeEventListener('pointerdown', closeIfOutside, true);
  }, [container, onClose]);

  function leave(): void {
    if (returnTo instanceof HTMLElement) returnTo.focus();
    onClose();
  }

  function onKeyDownCapture(event: KeyboardEvent): void {
    const leaves = event.key === 'Escape' || event.key === 'Tab';
    if (leaves) leave();
    else if (module || hasFailed || event.ctrlKey || event.metaKey) return;
    else earlyKeys.push(event.nativeEvent);
    event.stopPropagation();
    if (event.key !== 'Tab') event.preventDefault();
  }

  return (
    <div
      ref={setContainer}
      role="none"
      className={styles.container}
      onKeyDownCapture={onKeyDownCapture}
      onKeyDown={(event) => event.stopPropagation()}
      onBlur={(event) => !event.currentTarget.contains(event.relatedTarget) && onClose()}
    >
      {module ? (
        container && (
          <module.MenuList {...list} container={container} earlyKeys={earlyKeys} onChosen={leave} />
        )
      ) : (
        <div
          ref={showAndFocus}
          popover="manual"
          role="status"
          tabIndex={-1}
          className={`${styles.menu} ${styles.waiting}`}
          style={{ left: `min(${list.x}px, 100vw - 178px)`, top: `min(${list.y}px, 100dvh - 80px)` }}
        >
          {hasFailed ? 'The menu could not be downloaded. Reload the page.' : 'Loading…'}
        </div>
      )}
    </div>
  );
}

function showAndFocus(popover: HTMLElement | null): void {
  popover?.showPopover?.();
  popover?.focus();
}
