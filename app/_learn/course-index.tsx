'use client';

import { ArrowRight, Check } from 'lucide-react';
import Link from 'next/link';
import { useEffect, useState } from 'react';
import { Button } from '../_ui/button';
import { classes } from '../_ui/classes';
import { Dialog, DialogActions } from '../_ui/dialog';
import styles from './course-index.module.css';
import { type LessonHeading, lessonRoute } from './lesson';
import { forgetProgress, isStorageBlocked, readProgress } from './progress';
import { StorageWarning } from './storage-warning';

type Standing = 'done' | 'begun' | undefined;

export function CourseIndex({ lessons }: { lessons: readonly LessonHeading[] }) {
  const [standings, setStandings] = useState<readonly Standing[]>([]);
  const [isBlocked, setIsBlocked] = useState(false);
  const [confirming, setConfirming] = useState(false);

  useEffect(() => {
    const read = () => setStandings(lessons.map(standingIn));
    read();
    setIsBlocked(isStorageBlocked());
    addEventListener('storage', read);
    return () => removeEventListener('storage', read);
  }, [lessons]);

  function forget(): void {
    forgetProgress(lessons.map(({ slug }) => slug));
    setStandings([]);
    setConfirming(false);
  }

  const done = standings.filter((standing) => standing === 'done').length;
  const hasBegun = standings.some(Boolean);
  const next = lessons.find((_, index) => standings[index] !== 'done');
  return (
    <>
      {isBlocked && <StorageWarning fault="blocked" />}
      <div className={styles.summary}>
        {next && (
          <Link href={lessonRoute(next.slug)} className={styles.start}>
            {hasBegun ? `Continue: ${next.title}` : 'Start the course'} <ArrowRight aria-hidden />
          </Link>
        )}
        {hasBegun && (
          <>
            <label>
              <progress value={done} max={lessons.length} /> {done} of {lessons.length} done
            </label>
            <Button onClick={() => setConfirming(true)}>Start over</Button>
          </>
        )}
      </div>
      {[...new Set(lessons.map(({ chapter }) => chapter))].map((chapter) => (
        <section key={chapter} className={styles.chapter}>
          <h2>{chapter}</h2>
          <ol>
            {lessons.map(
              (lesson, index) =>
                lesson.chapter === chapter && (
                  <Entry key={lesson.slug} {...lesson} standing={standings[index]} />
                ),
            )}
          </ol>
        </section>
      ))}
      {confirming && (
        <Dialog title="Start the course over?" onClose={() => setConfirming(false)}>
          <p>This forgets your progress, and your edits in every lesson. It cannot be undone.</p>
          <DialogActions>
            <Button variant="outline" onClick={() => setConfirming(false)}>
              Cancel
            </Button>
            <Button variant="primary" onClick={forget}>
              Forget my progress
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}

function Entry({ slug, number, title, summary, standing }: LessonHeading & { standing: Standing }) {
  return (
    <li>
      <Link href={lessonRoute(slug)} prefetch={false} className={styles.entry}>
        <span className={classes(styles.number, standing && styles[standing])}>
          {standing === 'done' ? <Check aria-hidden /> : number}
        </span>
        <span>
          <strong>{title}</strong> <span className={styles.muted}>{summary}</span>
        </span>
        {standing && <span className={styles.muted}>{standing === 'done' ? 'Done' : 'Begun'}</span>}
      </Link>
    </li>
  );
}

function standingIn({ slug }: LessonHeading): Standing {
  const { done, edits } = readProgress(slug);
  if (done) return 'done';
  return Object.keys(edits).length > 0 ? 'begun' : undefined;
}
