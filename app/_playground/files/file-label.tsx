import { File, FileCode, Folder, FolderOpen } from 'lucide-react';
import { SEVERITIES } from '../../../lib/core';
import type { FileRow, ProblemCounts } from '../../../lib/views';
import { describeCounts, SeverityIcon } from '../../_ui/severities';
import { Twisty } from '../rows/twisty';
import { usePlayground } from '../store/context';
import { getUnsaved } from '../store/unsaved';
import styles from './files.module.css';

export function FileLabel({ row, problems }: { row: FileRow; problems: ProblemCounts | undefined }) {
  const FolderIcon = row.open ? FolderOpen : Folder;
  const FileIcon = row.name.endsWith('.alp') ? FileCode : File;
  const Icon = row.open === undefined ? FileIcon : FolderIcon;
  const isUnsaved = usePlayground((state) => getUnsaved(state).marked.has(row.path));
  return (
    <>
      <Twisty depth={row.depth} open={row.open} />
      <Icon aria-hidden className={styles.icon} />
      <span className={styles.name}>{row.name}</span>
      {isUnsaved && (
        <span role="img" aria-label="unsaved" title="Not saved to disk" className={styles.unsaved} />
      )}
      {problems && <ProblemBadge problems={problems} />}
    </>
  );
}

export function ProblemBadge({ problems }: { problems: ProblemCounts }) {
  const mostSevere = SEVERITIES.find((severity) => problems[severity] > 0) ?? 'info';
  const label = describeCounts(problems);
  return (
    <span
      role="img"
      aria-label={label}
      title={label}
      className={styles.badge}
      style={{ color: `var(--${mostSevere})` }}
    >
      {problems[mostSevere].toLocaleString('en-US')}
      <SeverityIcon severity={mostSevere} />
    </span>
  );
}
