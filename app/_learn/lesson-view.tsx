'use client';

import { ArrowRight, Play, RotateCcw, Undo2 } from 'lucide-react';
import Link from 'next/link';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Files } from '../../lib/core';
import type { Goal } from '../../lib/lessons';
import type { LinkState } from '../../lib/share';
import { PlaygroundProvider } from '../_playground/engine/provider';
import { useView } from '../_playground/engine/use-view';
import { type PartSizes, Workbench } from '../_playground/layout/workbench';
import { usePlayground } from '../_playground/store/context';
import { Button } from '../_ui/button';
import { Message } from '../_ui/message';
import { GoalAnnouncer, GoalList, tally } from './goal-list';
import { COURSE_ROUTE, lessonRoute } from './lesson';
import styles from './lesson.module.css';
import { LessonBar, type PlaceInCourse } from './lesson-bar';
import { applyOverlay, buildOverlay, type Overlay } from './overlay';
import { StorageWarning } from './storage-warning';
import { useSavedWork } from './use-saved-work';

interface LessonViewProps {
  place: PlaceInCourse;
  start: LinkState;
  goals: Goal[];
  solution: Overlay;
  /** `prose`, `hint` and `changes` are rendered at build time. */
  prose: ReactNode;
  hint: ReactNode;
  changes: ReactNode;
}

export function LessonView(props: LessonViewProps) {
  return (
    <PlaygroundProvider tree={props.start} options={{ ignoreSettings: true }}>
      <Exercise {...props} />
    </PlaygroundProvider>
  );
}

function Exercise({ place, start, goals, solution, prose, hint, changes }: LessonViewProps) {
  const { done, failure, markDone } = useSavedWork(place.lesson.slug, start);
  const results = useView('goals', [goals]).value;
  const isComplete = results?.every(({ met }) => met) ?? false;
  const begun = usePlayground(({ files }) => differ(start.files, files));
  const replaceTree = usePlayground((state) => state.replaceTree);
  const [showsSolution, setShowsSolution] = useState(false);
  const stage = useRef<HTMLDivElement>(null);
  const openGoal = goals[results?.findIndex(({ met }) => !met) ?? 0];
  const solved = { ...start, files: applyOverlay(start.files, solution) };

  useEffect(() => {
    if (isComplete) markDone();
  }, [isComplete, markDone]);

  function reset(): void {
    setShowsSolution(false);
    replaceTree(start, 'The lesson is back at its start.');
  }

  function toggleSolution(): void {
    setShowsSolution(!showsSolution);
    stage.current?.scrollIntoView({ block: 'nearest' });
  }

  const onward = (
    <Link href={place.next ? lessonRoute(place.next.slug) : COURSE_ROUTE} className={styles.onward}>
      {place.next ? 'Next lesson' : 'All lessons'} <ArrowRight aria-hidden />
    </Link>
  );

  return (
    <div className={styles.lesson}>
      <div className={styles.guide}>
        <LessonBar {...place} done={done} />
        {failure && <StorageWarning failure={failure} />}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll the text */}
        <article className={styles.reading} tabIndex={0}>
          {prose}
        </article>
        <section aria-label="Goals" className={styles.task}>
          <header>
            <h2 className={isComplete ? 'visually-hidden' : undefined}>Goals</h2>
            <span className={isComplete ? styles.complete : styles.tally}>{results && tally(results)}</span>
            <Button size="small" icon={RotateCcw} disabled={!begun} onClick={reset}>
              Reset
            </Button>
            {isComplete && onward}
          </header>
          <GoalList goals={goals} results={results} begun={begun} />
          <GoalAnnouncer goals={goals} results={results} />
          <details>
            <summary>Hint</summary>
            {hint}
          </details>
          <details>
            <summary>Solution</summary>
            <Button
              size="small"
              variant="outline"
              icon={Play}
              aria-pressed={showsSolution}
              onClick={toggleSolution}
            >
              See it running
            </Button>
            {changes}
          </details>
        </section>
      </div>

      <div ref={stage} className={styles.stage}>
        <noscript className={styles.banner}>The exercise needs JavaScript, which is turned off.</noscript>
        {showsSolution && <RunningSolution tree={solved} onClose={toggleSolution} />}
        {/* The learner's editor stays mounted behind the solution, to keep its cursor and undo history. */}
        <div className={styles.work} hidden={showsSolution}>
          <p className={styles.reminder}>
            <span>{openGoal ? <Message text={openGoal.text} /> : 'Lesson complete'}</span>
            {isComplete ? onward : <span className={styles.tally}>{results && tally(results)}</span>}
          </p>
          <Workbench initialSizes={sizesFor(start)} />
        </div>
      </div>
    </div>
  );
}

function RunningSolution({ tree, onClose }: { tree: LinkState; onClose(): void }) {
  return (
    <section aria-label="Solution" className={styles.work}>
      <p className={styles.banner}>
        This is one solution. Your own work is kept.
        <Button size="small" variant="outline" icon={Undo2} onClick={onClose}>
          Back to my work
        </Button>
      </p>
      <PlaygroundProvider tree={tree} options={{ readOnly: true }}>
        <Workbench initialSizes={sizesFor(tree)} />
      </PlaygroundProvider>
    </section>
  );
}

/** The text takes a third of the page, so file names, messages, the board and a run need more of what is left. */
function sizesFor({ pane }: LinkState): PartSizes {
  return { files: 20, problems: 30, inspector: pane === 'run' ? 40 : pane === 'board' ? 38 : 34 };
}

function differ(start: Files, files: Files): boolean {
  return Object.keys(buildOverlay(start, files)).length > 0;
}
