import { renderMarkdown } from '../_site/markdown';
import type { Term } from './page';
import { renderWithMarks } from './support-mark';
import styles from './term-list.module.css';

export function TermList({ terms }: { terms: readonly Term[] }) {
  if (terms.length === 0) return null;
  return (
    <dl className={styles.terms}>
      {terms.map(({ id, name, facts, doc, support, inner = [] }) => (
        <div key={id} id={id}>
          <dt>
            <a href={`#${id}`}>{name}</a>
          </dt>
          <dd>
            {facts && <div className={styles.facts}>{renderMarkdown(facts)}</div>}
            {renderMarkdown(doc)}
            {support && <div className={styles.support}>{renderWithMarks(support)}</div>}
            <TermList terms={inner} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
