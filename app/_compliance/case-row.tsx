import { ChevronRight } from 'lucide-react';
import { memo, useState } from 'react';
import type { Result } from '../../lib/compliance';
import { ToneIcon } from '../_ui/toast';
import { CaseDetails } from './case-details';
import styles from './suite.module.css';

export const CaseRow = memo(function CaseRow({ result }: { result: Result }) {
  const [isOpen, setOpen] = useState(false);
  const { case: item, verdict } = result;
  return (
    <li>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          <ChevronRight aria-hidden className={styles.twisty} />
          <ToneIcon tone={verdict.failure ? 'error' : 'success'} />
          <span className="visually-hidden">{verdict.failure ? 'Failed: ' : 'Passed: '}</span>
          <code>{item.name}</code> {item.ruling && <span className={styles.badge}>ruling</span>}{' '}
          <span className={styles.expectation}>
            {item.kind === 'valid' ? 'Valid' : item.expected?.category}
          </span>
        </summary>
        {isOpen && <CaseDetails result={result} />}
      </details>
    </li>
  );
});
