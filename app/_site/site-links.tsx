import { ChevronDown } from 'lucide-react';
import styles from './site-links.module.css';
import { sitePath } from './site-path';

const SECTIONS = [
  { id: 'playground', label: 'Playground', route: '/' },
  { id: 'learn', label: 'Learn', route: '/learn/' },
  { id: 'reference', label: 'Reference', route: '/reference/' },
  { id: 'manual', label: 'Manual', route: '/manual/' },
  { id: 'compliance', label: 'Compliance', route: '/compliance/' },
] as const;

export type Section = (typeof SECTIONS)[number]['id'];

const LIST_ID = 'site-links';

interface SiteLinksProps {
  current?: Section;
  /** On a phone, leaves the room of the section's name to the page's tools. */
  isCompact: boolean;
}

/**
 * Plain links, so that reading one section never downloads the code of another.
 * On a narrow screen they are in a popover, which the browser opens and closes without JavaScript.
 */
export function SiteLinks({ current, isCompact }: SiteLinksProps) {
  const name = SECTIONS.find(({ id }) => id === current)?.label ?? 'ALP';
  return (
    <nav aria-label="Site">
      <button
        type="button"
        popoverTarget={LIST_ID}
        className={styles.opener}
        aria-label={`${name}: site menu`}
      >
        <span className={isCompact ? styles.optional : undefined}>{name}</span>
        <ChevronDown aria-hidden />
      </button>
      <ul id={LIST_ID} popover="auto" className={styles.links}>
        {SECTIONS.map(({ id, label, route }) => (
          <li key={id}>
            <a href={sitePath(route)} aria-current={id === current || undefined}>
              {label}
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}
