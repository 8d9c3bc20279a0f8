import { ChevronDown, ChevronRight } from 'lucide-react';
import type { ComponentProps } from 'react';
import styles from './rows.module.css';

interface TreePlace {
  depth: number;
  open: boolean | undefined;
  position: number;
  siblings: number;
}

/** Tells assistive technology where a row stands, as the rows around it may not exist. */
export function treeItemProps({ depth, open, position, siblings }: TreePlace): ComponentProps<'div'> {
  return {
    'aria-level': depth + 1,
    'aria-expanded': open,
    'aria-posinset': position,
    'aria-setsize': siblings,
  };
}

/** A row's indentation, then its arrow or the room for one. */
export function Twisty({ depth, open }: Pick<TreePlace, 'depth' | 'open'>) {
  const Arrow = open ? ChevronDown : ChevronRight;
  return (
    <>
      <span className={styles.guides} style={{ width: `calc(${depth} * var(--indent))` }} />
      <span className={styles.twisty} data-twisty={open === undefined ? undefined : ''}>
        {open !== undefined && <Arrow aria-hidden />}
      </span>
    </>
  );
}
