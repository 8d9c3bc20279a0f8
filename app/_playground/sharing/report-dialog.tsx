import { Copy } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import { issueAddress, MAX_REPORT_LINK_LENGTH, type Outgoing, writeReport } from '../../../lib/share';
import { Button } from '../../_ui/button';
import { copyText } from '../../_ui/clipboard';
import { Dialog, DialogActions } from '../../_ui/dialog';
import { usePlaygroundStore } from '../store/context';
import { useText } from '../store/inputs';
import type { DialogControls } from './dialog-request';
import styles from './dialogs.module.css';
import { buildLink } from './links';
import { Outcome } from './outcome';
import { SharedOutput } from './shared-output';
import {
  getSelected,
  getSubjectKey,
  guessSubject,
  listSubjects,
  noteSelected,
  type Subject,
} from './subject';
import { SubjectSelect } from './subject-select';
import { useFindings } from './use-findings';
import { useOutgoing } from './use-outgoing';
import { Withheld } from './withheld';

export function ReportDialog({ lead, onOpen, onClose }: DialogControls & { lead?: Subject }) {
  const store = usePlaygroundStore();
  const { parsers } = store.getState().options;
  const { outgoing, error, isCurrent } = useOutgoing(parsers);
  const { link, linked } = useMemo(() => (outgoing ? buildReportLink(outgoing) : {}), [outgoing]);
  const findings = useFindings(outgoing);
  const subjects = useMemo(
    () => (findings ? listSubjects(findings.diagnostics, findings.comparisons) : []),
    [findings],
  );
  const [chosen, setChosen] = useState(() => lead ?? getSelected(store));
  const [keptKey, setKeptKey] = useText('report.lead', 'forms');
  const subject = useMemo(() => {
    const key = chosen ? getSubjectKey(chosen) : keptKey;
    return (
      (key && subjects.find((other) => getSubjectKey(other) === key)) ||
      guessSubject(subjects, store.getState())
    );
  }, [subjects, chosen, keptKey, store]);
  const isChosen = chosen !== undefined || (subject && getSubjectKey(subject) === keptKey);
  // A recording cannot be run on smaller files.
  const canShrink = subject && (subject.problem || subject.isLive);
  const [expected, setExpected] = useText('report.expected', 'forms');
  const [attempt, setAttempt] = useState<{ body: string; copied: boolean }>();
  const text = useRef<HTMLTextAreaElement>(null);

  const version = process.env.NEXT_PUBLIC_VERSION ?? '';
  const report = outgoing
    ? writeReport({
        ...outgoing.tree,
        ...findings,
        diagnostics: findings?.diagnostics,
        lead: subject?.problem ?? subject?.disagreement,
        link,
        expected,
        version,
      })
    : { title: '', body: '' };
  const repository = document.querySelector<HTMLMetaElement>('meta[name="issue-repository"]')?.content;
  const issue = repository && outgoing && isCurrent ? issueAddress(repository, report) : undefined;
  const copied = attempt?.body === report.body ? attempt.copied : undefined;

  function choose(other: Subject): void {
    setChosen(other);
    setKeptKey(getSubjectKey(other));
    noteSelected(store, other);
  }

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
      {subject && subjects.length > 1 && (
        <SubjectSelect subjects={subjects} chosen={subject} onChoose={choose} />
      )}
      <label className={styles.label}>
        Title
        <input readOnly className={styles.text} value={report.title} />
      </label>
      <label className={styles.label}>
        The report, in Markdown
        <textarea ref={text} readOnly rows={11} wrap="off" className={styles.text} value={report.body} />
      </label>
      {!isCurrent && Boolean(parsers?.length) && <p className={styles.quiet}>Running the other parsers…</p>}
      {error && <Outcome tone="error">{error.message}</Outcome>}
      {outgoing && <Withheld outgoing={outgoing} />}
      {linked && <SharedOutput outgoing={linked} />}
      {subject && !canShrink && (
        <p className={styles.quiet}>
          To make these files smaller, run <code>alp-playground shrink PATH</code> with your parser.
        </p>
      )}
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
        {canShrink && (
          <Button
            variant="outline"
            onClick={() => onOpen({ kind: 'shrink', target: isChosen ? subject : undefined })}
          >
            Shrink first
          </Button>
        )}
        <Button variant="primary" icon={Copy} disabled={!outgoing || !isCurrent} onClick={copy}>
          Copy report
        </Button>
      </DialogActions>
    </Dialog>
  );
}

/** A report holds only a short link. Output that would make it too long is left out, so that the files keep theirs. */
function buildReportLink(outgoing: Outgoing): { link?: string; linked?: Outgoing } {
  const { observed, ...tree } = outgoing.tree;
  const link = buildLink(outgoing.tree).url;
  if (!observed || (link && link.length <= MAX_REPORT_LINK_LENGTH)) return { link, linked: outgoing };
  const reason = 'the link has no room for it, so the report only quotes from it';
  const leftOut = [...outgoing.output.leftOut, ...observed.map(({ name }) => ({ name, reason }))];
  return {
    link: buildLink(tree).url,
    linked: { ...outgoing, tree, output: { ...outgoing.output, leftOut } },
  };
}
