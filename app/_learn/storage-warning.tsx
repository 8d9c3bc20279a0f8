import { TriangleAlert } from 'lucide-react';
import type { StorageFault } from './progress';
import styles from './storage-warning.module.css';

export function StorageWarning({ fault }: { fault: StorageFault }) {
  return (
    <p role="alert" className={styles.warning}>
      <TriangleAlert aria-hidden />
      This browser's storage is {fault}, so your work here lasts only until you reload or leave the course.
    </p>
  );
}
