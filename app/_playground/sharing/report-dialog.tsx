import { Copy } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import { issueAddress, writeReport } from '../../../lib/share/report';
import { Button } from '../../_ui/button';
import { copyText } from '../../_ui/clipboard';
import { Dialog, DialogActions } from '../../_ui/dialog';
import { useView } from '../engine/use-view';
import { usePlaygroundStore } from '../store/context';
import styles from './dialogs.module.css';
import { linkOf } from './link-of';
import { Outcome } from './outcome';
import type { DialogControls } from './page-dialogs';

export function ReportDialog({ onOpen, onClose }: DialogControls) {
  const store = usePlaygroundStore();
  const [state] = useState(store.getState);
  const link = useMemo(() => linkOf(state).url, [state]);
  const diagnostics = useView('diagnostics', []).value;
  const [expected, setExpected] = useState('');
  const [attempt, setAttempt] = useState<{ body: string; copied: boolean }>();
  const text = useRef<HTMLTextAreaElement>(null);

  const version = process.env.NEXT_PUBLIC_VERSION ?? '';
  const report = writeReport({ ...state, link, diagnostics, expected, version });
  const repository = document.querySelector<HTMLMetaElement>('meta[name="issue-repository"]')?.content;
  const issue = repository ? issueAddress(repository, report) : undefined;
  const copied = attempt?.body === report.body ? attempt.copied : undefined;

  async function copy(): Promise<void> {
    const done = await copyText(report.body);
    setAttempt({ body: report.body, copied: done });
    if (!done) text.current?.select();
  }

  return (
    <Dialog title="Report a bug" onClose={onClose}>
      <label className={styles.label}>
        What did you expect?
        <textarea
          rows={2}
          className={styles.text}
          value={expected}
          onChange={(event) => setExpected(event.target.value)}
        />
      </label>
      <label className={styles.label}>
        The report, in Markdown
        <textarea ref={text} readOnly rows={11} wrap="off" className={styles.text} value={report.body} />
      </label>
      {issue?.holdsBody === false && (
        <Outcome tone="info">
          The report is too long for GitHub to take in an address. Opening an issue copies it, for you to
          paste there.
        </Outcome>
      )}
      {copied === true && <Outcome tone="success">Copied the report.</Outcome>}
      {copied === false && (
        <Outcome tone="warning">The browser did not allow copying. The report is selected above.</Outcome>
      )}
      <DialogActions>
        {issue && (
          <a
            className={styles.issue}
            href={issue.url}
            target="_blank"
            rel="noreferrer"
            onClick={issue.holdsBody ? undefined : copy}
          >
            Open an issue in {repository}
          </a>
        )}
        {Boolean(diagnostics?.length) && (
          <Button variant="outline" onClick={() => onOpen({ kind: 'shrink' })}>
            Shrink first
          </Button>
        )}
        <Button variant="primary" icon={Copy} onClick={copy}>
          Copy report
        </Button>
      </DialogActions>
    </Dialog>
  );
}
