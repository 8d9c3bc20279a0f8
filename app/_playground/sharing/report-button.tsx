import { Bug } from 'lucide-react';
import { Button } from '../../_ui/button';
import styles from '../../_ui/button.module.css';
import { useOpenDialog } from './page-dialogs';

export function ReportButton() {
  const openDialog = useOpenDialog();
  const report = () => openDialog({ kind: 'report' });
  return (
    <Button icon={Bug} aria-label="Report" title="Write a bug report from these files" onClick={report}>
      <span className={styles.wideOnly}>Report</span>
    </Button>
  );
}
