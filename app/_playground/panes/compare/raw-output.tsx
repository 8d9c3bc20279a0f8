import { Download } from 'lucide-react';
import { useState } from 'react';
import { clip, count, printableLines } from '../../../../lib/core';
import type { Observed } from '../../../../lib/share';
import { Button } from '../../../_ui/button';
import { download } from '../../../_ui/download';
import styles from './compare.module.css';

/** A browser takes seconds to lay out megabytes of text. */
const MAX_SHOWN_LENGTH = 20_000;

export function RawOutput({ observed: { status, stdout, stderr } }: { observed: Observed }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className={styles.raw} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Raw output, {status === null ? 'with no exit status' : `exit status ${status}`}</summary>
      {isOpen && (
        <>
          <Stream name="stdout" text={stdout} />
          <Stream name="stderr" text={stderr} />
        </>
      )}
    </details>
  );
}

function Stream({ name, text }: { name: string; text: string }) {
  if (text === '') return <p>{name} is empty.</p>;
  const shown = clip(text, MAX_SHOWN_LENGTH);
  return (
    <>
      <p>
        {name}: {shown.length < text.length && `the first ${shown.length.toLocaleString('en-US')} of `}
        {count(text.length, 'character')}
        <Button
          size="small"
          icon={Download}
          aria-label={`Download ${name}`}
          onClick={() => download(`${name}.txt`, new Blob([text]))}
        >
          Download
        </Button>
      </p>
      <textarea readOnly rows={8} aria-label={name} value={printableLines(shown)} />
    </>
  );
}
