import { Check, type LucideIcon } from 'lucide-react';
import { Fragment, type KeyboardEvent, useLayoutEffect, useRef, useState } from 'react';
import { indexAfterKey } from './arrow-keys';
import { Button, type ButtonProps, IconButton } from './button';
import styles from './menu.module.css';

export interface MenuItem {
  label: string;
  description?: string;
  icon?: LucideIcon;
  shortcut?: string;
  /** Set it, true or false, on items of which one is chosen. */
  checked?: boolean;
  disabled?: boolean;
  /** Draws a line above the item. */
  startsGroup?: boolean;
  onSelect(): void;
}

interface MenuProps extends ButtonProps {
  label: string;
  items: readonly MenuItem[];
}

const MARGIN = 8;

/** A button that opens a menu. With an icon and no children, the button shows the icon alone. */
export function Menu({ label, items, icon, children, ...rest }: MenuProps) {
  const [opener, setOpener] = useState<HTMLElement>();
  const box = opener?.getBoundingClientRect();
  const trigger: ButtonProps = {
    ...rest,
    'aria-haspopup': 'menu',
    'aria-expanded': opener !== undefined,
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
export function MenuPopup({ label, items, x, y, onClose }: MenuPopupProps) {
  const popup = useRef<HTMLDivElement>(null);
  const [returnTo] = useState(() => document.activeElement);
  const choices = () => [...(popup.current?.querySelectorAll<HTMLElement>('button:enabled') ?? [])];

  useLayoutEffect(() => {
    const menu = popup.current;
    if (!menu) return;
    menu.showPopover();
    menu.style.left = `${Math.max(MARGIN, Math.min(x, innerWidth - menu.offsetWidth - MARGIN))}px`;
    menu.style.top = `${Math.max(MARGIN, Math.min(y, innerHeight - menu.offsetHeight - MARGIN))}px`;
    (menu.querySelector<HTMLElement>('button:enabled') ?? menu).focus();
  }, [x, y]);

  function leave(): void {
    if (returnTo instanceof HTMLElement) returnTo.focus();
    onClose();
  }

  function onKeyDown(event: KeyboardEvent): void {
    event.stopPropagation();
    if (event.key === 'Escape' || event.key === 'Tab') leave();
    const all = choices();
    const current = all.findIndex((choice) => choice.matches(':focus'));
    const next = indexAfterKey(event.key, current, all.length, 'column');
    if (next !== undefined) all[next]?.focus();
    if (next !== undefined || event.key === 'Escape') event.preventDefault();
  }

  return (
    <div
      ref={popup}
      popover="manual"
      role="menu"
      aria-label={label}
      tabIndex={-1}
      className={styles.menu}
      onKeyDown={onKeyDown}
      onBlur={(event) => !event.currentTarget.contains(event.relatedTarget) && onClose()}
    >
      {items.map((item) => (
        <Fragment key={item.label}>
          {item.startsGroup && <hr />}
          <Choice item={item} onChosen={leave} />
        </Fragment>
      ))}
    </div>
  );
}

function Choice({ item, onChosen }: { item: MenuItem; onChosen(): void }) {
  const Icon = item.icon;
  const role =
    item.checked === undefined
      ? { role: 'menuitem' }
      : { role: 'menuitemradio', 'aria-checked': item.checked };
  return (
    <button
      type="button"
      {...role}
      tabIndex={-1}
      disabled={item.disabled}
      className={styles.item}
      onPointerMove={(event) => event.currentTarget.focus({ preventScroll: true })}
      onClick={(event) => {
        event.stopPropagation();
        onChosen();
        item.onSelect();
      }}
    >
      {Icon && <Icon aria-hidden />}
      <span className={styles.text}>
        {item.label}
        {item.description && <small>{item.description}</small>}
      </span>
      {item.shortcut && <kbd>{item.shortcut}</kbd>}
      {item.checked !== undefined && <Check aria-hidden className={styles.check} />}
    </button>
  );
}
