import { TriangleAlert } from 'lucide-react';
import type { StorageFailure } from './progress';
import styles from './storage-warning.module.css';

export function StorageWarning({ failure }: { failure: StorageFailure }) {
  return (
    <p role="alert" className={styles.warning}>
      <TriangleAlert aria-hidden />
      This browser's storage is {failure}, so your work here lasts only until you reload or leave the course.
    </p>
  );
}
