import { CircleQuestionMark } from 'lucide-react';
import { useState } from 'react';
import { PORTABILITY_ROUTE, type Profile } from '../../../../lib/core';
import { sitePath } from '../../../_site/site-path';
import { Button } from '../../../_ui/button';
import { useView } from '../../engine/use-view';
import { usePlayground } from '../../store/context';
import styles from './problems.module.css';

/** The verdict waits for a pause, so that it neither follows half-typed lines nor delays the other results. */
const TYPING_PAUSE_MS = 600;

/** Says what ALP's official tools make of the files. Its height is fixed, and it is not a live region. */
export function VerdictLine({ onShowDetails }: { onShowDetails?(): void }) {
  const profile = usePlayground((state) => state.profile);
  const setProfile = usePlayground((state) => state.setProfile);
  const { value, error } = useView('portability', [], TYPING_PAUSE_MS);
  /** The profile that the button left for the portable one. */
  const [previous, setPrevious] = useState<Profile>();
  if (previous && profile !== 'portable') setPrevious(undefined);

  function toggle(): void {
    setProfile(previous ?? 'portable');
    setPrevious(previous ? undefined : profile);
    if (!previous) onShowDetails?.();
  }

  const text = error ? 'ALP’s official tools: no verdict, as the check could not run.' : value?.text;
  return (
    <div className={styles.verdict} data-verdict={value?.verdict ?? 'unknown'}>
      <p title={error?.message ?? text}>{text}</p>
      {(previous || (value?.hasDetails && profile !== 'portable')) && (
        <Button size="small" title={`Switch to the ${previous ?? 'portable'} profile`} onClick={toggle}>
          {previous ? `Back to ${previous}` : 'Show why'}
        </Button>
      )}
      <a
        href={sitePath(PORTABILITY_ROUTE)}
        target="_blank"
        rel="noreferrer"
        title="Read what the official tools support, in a new tab"
      >
        <CircleQuestionMark aria-hidden />
      </a>
    </div>
  );
}
