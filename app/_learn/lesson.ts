import type { Files } from '../../lib/core';
import type { Goal } from '../../lib/lessons';
import type { LinkState } from '../../lib/share';

/** What a list of lessons shows. */
export interface LessonHeading {
  /** Its address and the key of its progress, so it never changes. */
  slug: string;
  /** From 1. It shifts when a lesson is added. */
  number: number;
  chapter: string;
  title: string;
  summary: string;
}

export interface Lesson extends LessonHeading {
  /** Markdown, like `hint`. */
  prose: string;
  hint: string;
  goals: Goal[];
  start: LinkState;
  /** A whole tree, like the two after it. */
  solution: Files;
  /** For tests: another right answer, and a tempting wrong one. */
  alternative: Files | undefined;
  mistake: Files | undefined;
}

export const COURSE_ROUTE = '/learn/';

export function lessonRoute(slug: string): string {
  return `${COURSE_ROUTE}${slug}/`;
}

export function headingOf({ slug, number, chapter, title, summary }: Lesson): LessonHeading {
  return { slug, number, chapter, title, summary };
}
