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

interface SiteLinksProps {
  current?: Section;
  /** By default, all of them. */
  sections?: readonly Section[];
  className?: string;
}

/** Plain links, so that reading one section never downloads the code of another. */
export function SiteLinks({ current, sections, className }: SiteLinksProps) {
  return (
    <nav aria-label="Site" className={className}>
      <ul className={styles.links}>
        {SECTIONS.filter(({ id }) => sections?.includes(id) ?? true).map(({ id, label, route }) => (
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
