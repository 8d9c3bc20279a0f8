import { CircleQuestionMark } from 'lucide-react';
import { useState } from 'react';
import { PORTABILITY_ROUTE } from '../../../../lib/core';
import { sitePath } from '../../../_site/site-path';
import { Button } from '../../../_ui/button';
import { useView } from '../../engine/use-view';
import { usePlayground } from '../../store/context';
import styles from './problems.module.css';
import { type ProfileState, useProfile } from './use-profile';

/** The verdict waits for a pause, so that it neither follows half-typed lines nor delays the other results. */
const TYPING_PAUSE_MS = 600;

/** Says what ALP's official tools make of the files. Its height is fixed, and it is not a live region. */
export function VerdictLine({ onShowDetails }: { onShowDetails?(): void }) {
  const profile = useProfile();
  const setProfile = usePlayground((state) => state.setProfile);
  const { value, error, isBehind } = useView('portability', [], TYPING_PAUSE_MS);
  /** The profile that the button left for the portable one. */
  const [previous, setPrevious] = useState<ProfileState>();
  if (previous && profile.given !== 'portable') setPrevious(undefined);

  function toggle(): void {
    setProfile(previous ? previous.given : 'portable');
    setPrevious(previous ? undefined : profile);
    if (!previous) onShowDetails?.();
  }

  const other = previous ? (previous.applied ?? 'project’s') : 'portable';
  const text = error ? 'ALP’s official tools: no verdict, as the check could not run.' : value?.text;
  return (
    <div className={styles.verdict} data-verdict={value?.verdict ?? 'unknown'}>
      <p aria-busy={isBehind} title={error?.message ?? text}>
        {text}
      </p>
      {(previous || (value?.hasDetails && profile.applied !== 'portable')) && (
        <Button size="small" title={`Switch to the ${other} profile`} onClick={toggle}>
          {previous ? `Back to ${other}` : 'Show why'}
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
