import { Prose } from '../_site/prose';
import { type Lesson, toLessonHeading } from './lesson';
import styles from './lesson.module.css';
import { renderLessonText } from './lesson-text';
import { LessonView } from './lesson-view';
import { buildOverlay } from './overlay';
import { SolutionChanges } from './solution-changes';

/** Renders the static content at build time, and passes the browser only what the exercise needs. */
export function LessonPage({ lesson, course }: { lesson: Lesson; course: readonly Lesson[] }) {
  const { slug, number, title, start, goals, solution } = lesson;
  const { prose, hint } = renderLessonText(lesson);
  const headings = course.map(toLessonHeading);
  const neighbours = { previous: headings[number - 2], next: headings[number] };
  return (
    <LessonView
      key={slug}
      place={{ lesson: toLessonHeading(lesson), total: course.length, ...neighbours }}
      start={start}
      goals={goals}
      solution={buildOverlay(start.files, solution)}
      prose={
        <Prose className={styles.prose}>
          <h1>{title}</h1>
          {prose}
        </Prose>
      }
      hint={<Prose className={styles.hint}>{hint}</Prose>}
      changes={<SolutionChanges start={start.files} solution={solution} />}
    />
  );
}
