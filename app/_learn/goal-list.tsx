import { Circle, CircleCheck } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { Goal, GoalResult } from '../../lib/lessons';
import { classes } from '../_ui/classes';
import { Message } from '../_ui/message';
import styles from './goals.module.css';

interface GoalsProps {
  goals: readonly Goal[];
  /** Undefined until the first answer. */
  results: readonly GoalResult[] | undefined;
}

/** Announcements wait for a pause in typing, since half-typed text makes goals flip back and forth. */
const SETTLING_MS = 600;

/** Only the first unmet goal shows why it is unmet, and only once the learner has edited something. */
export function GoalList({ goals, results, begun }: GoalsProps & { begun: boolean }) {
  const current = results?.findIndex(({ met }) => !met);
  return (
    <ol className={styles.goals}>
      {goals.map(({ text }, index) => {
        const { met = false, obstacle } = results?.[index] ?? {};
        const Icon = met ? CircleCheck : Circle;
        return (
          <li key={text} className={classes(met && styles.met)}>
            <Icon role="img" aria-hidden={false} aria-label={met ? 'Met:' : 'Open:'} />
            <div>
              <Message text={text} />
              {begun && index === current && obstacle && (
                <p className={styles.obstacle}>
                  <Message text={obstacle} />
                </p>
              )}
            </div>
          </li>
        );
      })}
    </ol>
  );
}

/** Tells a screen reader which goals changed. */
export function GoalAnnouncer({ goals, results }: GoalsProps) {
  const [announcement, setAnnouncement] = useState('');
  const announced = useRef<readonly GoalResult[]>(undefined);

  useEffect(() => {
    if (!results) return;
    const before = announced.current ?? results;
    announced.current = before;
    const timer = setTimeout(() => {
      announced.current = results;
      const changes = goals.flatMap(({ text }, index) => {
        const met = results[index]?.met;
        return met === before[index]?.met ? [] : `${met ? 'Met' : 'Open again'}: ${text.replaceAll('`', '')}`;
      });
      if (changes.length > 0) setAnnouncement([...changes, `${tally(results)}.`].join(' '));
    }, SETTLING_MS);
    return () => clearTimeout(timer);
  }, [goals, results]);

  return (
    <p role="status" aria-label="Progress" className="visually-hidden">
      {announcement}
    </p>
  );
}

export function tally(results: readonly GoalResult[]): string {
  const met = results.filter((result) => result.met).length;
  return met === results.length ? 'Lesson complete' : `${met} of ${results.length} met`;
}
