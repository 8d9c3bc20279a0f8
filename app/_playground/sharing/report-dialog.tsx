import { Copy } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import { issueAddress, writeReport } from '../../../lib/share';
import { Button } from '../../_ui/button';
import { copyText } from '../../_ui/clipboard';
import { Dialog, DialogActions } from '../../_ui/dialog';
import { useView } from '../engine/use-view';
import type { DialogControls } from './dialog-request';
import styles from './dialogs.module.css';
import { buildLink } from './links';
import { Outcome } from './outcome';
import { useOutgoing } from './use-outgoing';
import { Withheld } from './withheld';

export function ReportDialog({ onOpen, onClose }: DialogControls) {
  const { outgoing, error } = useOutgoing();
  const link = useMemo(() => outgoing && buildLink(outgoing.tree).url, [outgoing]);
  // Only the shared files are checked, since the whole tree's diagnostics may quote withheld text.
  const withheld = outgoing?.withheld;
  const answer = useView('outgoingDiagnostics', withheld ? [withheld] : null);
  const diagnostics =
    JSON.stringify(answer.args?.[0]) === JSON.stringify(withheld) ? answer.value : undefined;
  const [expected, setExpected] = useState('');
  const [attempt, setAttempt] = useState<{ body: string; copied: boolean }>();
  const text = useRef<HTMLTextAreaElement>(null);

  const version = process.env.NEXT_PUBLIC_VERSION ?? '';
  const report = outgoing
    ? writeReport({ ...outgoing.tree, link, diagnostics, expected, version })
    : { title: '', body: '' };
  const repository = document.querySelector<HTMLMetaElement>('meta[name="issue-repository"]')?.content;
  const issue = repository && outgoing ? issueAddress(repository, report) : undefined;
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
      {error && <Outcome tone="error">{error.message}</Outcome>}
      {outgoing && <Withheld outgoing={outgoing} />}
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
        <Button variant="primary" icon={Copy} disabled={!outgoing} onClick={copy}>
          Copy report
        </Button>
      </DialogActions>
    </Dialog>
  );
}
