import { Menu } from '@base-ui/react/menu';
import { Check, type LucideIcon } from 'lucide-react';
import { Fragment, useCallback, useMemo } from 'react';
import { flushSync } from 'react-dom';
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

interface MenuListProps {
  label: string;
  items: readonly MenuItem[];
  x: number;
  y: number;
  container: HTMLElement;
  /** Keys pressed while this module was downloading. They are taken from the list and replayed. */
  earlyKeys: KeyboardEvent[];
  onChosen(): void;
}

/** The items of an open menu. Base UI places them, and moves through them by arrow keys and by typeahead. */
export function MenuList({ label, items, x, y, container, earlyKeys, onChosen }: MenuListProps) {
  const anchor = useMemo(() => ({ getBoundingClientRect: () => new DOMRect(x, y) }), [x, y]);
  // A long menu in the upper half scrolls, so that it does not move up over its button.
  const maxHeight = y < innerHeight / 2 ? `calc(var(--page-height) - ${y + 8}px)` : undefined;

  const open = useCallback(
    (positioner: HTMLElement | null) => {
      if (!positioner) return;
      // In the top layer, no pane clips the menu and no dialog covers it. Safari 16 has no popovers.
      positioner.showPopover?.();
      // Base UI would take focus a frame later, and a quick key would miss the menu.
      queueMicrotask(() => {
        const first = positioner.querySelector<HTMLElement>('[role^=menuitem]:not([data-disabled])');
        flushSync(() => (first ?? positioner.querySelector<HTMLElement>('[role=menu]'))?.focus());
        for (const key of earlyKeys.splice(0)) {
          flushSync(() => document.activeElement?.dispatchEvent(new KeyboardEvent('keydown', key)));
        }
      });
    },
    [earlyKeys],
  );

  return (
    <Menu.Root
      open
      modal={false}
      // `MenuPopup` closes the menu, in the same way before and after this module has arrived.
      onOpenChange={(_, details) => details.cancel()}
      onItemHighlighted={(item) => item?.focus()}
    >
      <Menu.Portal container={container}>
        <Menu.Positioner
          ref={open}
          popover="manual"
          className={styles.positioner}
          anchor={anchor}
          positionMethod="fixed"
          align="start"
          collisionAvoidance={{ side: 'shift', align: 'shift' }}
          collisionPadding={8}
        >
          <Menu.Popup aria-label={label} className={styles.menu} style={{ maxHeight }} finalFocus={false}>
            {items.map((item) => (
              <Fragment key={item.label}>
                {item.startsGroup && <Menu.Separator render={<hr />} />}
                <Choice item={item} onChosen={onChosen} />
              </Fragment>
            ))}
          </Menu.Popup>
        </Menu.Positioner>
      </Menu.Portal>
    </Menu.Root>
  );
}

function Choice({ item, onChosen }: { item: MenuItem; onChosen(): void }) {
  const Icon = item.icon;
  return (
    <Menu.Item
      {...(item.checked !== undefined && { role: 'menuitemradio', 'aria-checked': item.checked })}
      label={item.label}
      disabled={item.disabled}
      className={styles.item}
      onClick={(event) => {
        event.stopPropagation();
        // Base UI would focus the item, after focus has gone back to where it was.
        event.preventBaseUIHandler();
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
    </Menu.Item>
  );
}
