import { Check, ChevronLeft, ChevronRight } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { COURSE_ROUTE, type LessonHeading, lessonRoute } from './lesson';
import styles from './lesson.module.css';
import { OpenInPlayground } from './open-in-playground';

export interface PlaceInCourse {
  lesson: LessonHeading;
  total: number;
  previous: LessonHeading | undefined;
  next: LessonHeading | undefined;
}

export function LessonBar({ lesson, total, previous, next, done }: PlaceInCourse & { done: boolean }) {
  return (
    <nav aria-label="Course" className={styles.bar}>
      <Link href={COURSE_ROUTE}>All lessons</Link>
      <span className={styles.place}>
        {done && <Check role="img" aria-hidden={false} aria-label="Done:" />}
        Lesson {lesson.number} of {total}
      </span>
      <Step label="Previous" to={previous} icon={<ChevronLeft aria-hidden />} />
      <Step label="Next" to={next} icon={<ChevronRight aria-hidden />} />
      <OpenInPlayground />
    </nav>
  );
}

function Step({ label, to, icon }: { label: string; to: LessonHeading | undefined; icon: ReactNode }) {
  if (!to) return <span className={styles.step}>{icon}</span>;
  const name = `${label}: ${to.title}`;
  return (
    <Link href={lessonRoute(to.slug)} className={styles.step} aria-label={name} title={name}>
      {icon}
    </Link>
  );
}
