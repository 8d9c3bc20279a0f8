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

type LessonStatus = 'done' | 'begun' | undefined;

export function CourseIndex({ lessons }: { lessons: readonly LessonHeading[] }) {
  const [statuses, setStatuses] = useState<readonly LessonStatus[]>([]);
  const [isBlocked, setIsBlocked] = useState(false);
  const [confirming, setConfirming] = useState(false);

  useEffect(() => {
    const read = () => setStatuses(lessons.map(readLessonStatus));
    read();
    setIsBlocked(isStorageBlocked());
    addEventListener('storage', read);
    return () => removeEventListener('storage', read);
  }, [lessons]);

  function forget(): void {
    forgetProgress(lessons.map(({ slug }) => slug));
    setStatuses([]);
    setConfirming(false);
  }

  const done = statuses.filter((status) => status === 'done').length;
  const hasBegun = statuses.some(Boolean);
  const next = lessons.find((_, index) => statuses[index] !== 'done');
  return (
    <>
      {isBlocked && <StorageWarning failure="blocked" />}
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
                  <Entry key={lesson.slug} {...lesson} status={statuses[index]} />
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

function Entry({ slug, number, title, summary, status }: LessonHeading & { status: LessonStatus }) {
  return (
    <li>
      <Link href={lessonRoute(slug)} prefetch={false} className={styles.entry}>
        <span className={classes(styles.number, status && styles[status])}>
          {status === 'done' ? <Check aria-hidden /> : number}
        </span>
        <span>
          <strong>{title}</strong> <span className={styles.muted}>{summary}</span>
        </span>
        {status && <span className={styles.muted}>{status === 'done' ? 'Done' : 'Begun'}</span>}
      </Link>
    </li>
  );
}

function readLessonStatus({ slug }: LessonHeading): LessonStatus {
  const { done, edits } = readProgress(slug);
  if (done) return 'done';
  return Object.keys(edits).length > 0 ? 'begun' : undefined;
}
