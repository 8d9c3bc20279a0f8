import type { Code, Files } from '../../lib/core';
import type { Goal } from '../../lib/lessons';
import type { LinkState } from '../../lib/share';

/** What a list of lessons shows. */
export interface LessonHeading {
  /** The slug is in the lesson's URL and in the key of its progress, so it must never change. */
  slug: string;
  /** The number counts from 1, and shifts when a lesson is added. */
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
  /** `solution`, `alternative` and `mistake` are whole trees. */
  solution: Files;
  /** For tests: another right answer, and a tempting wrong one. */
  alternative: Files | undefined;
  mistake: Files | undefined;
  /** For tests: the `portable-` codes that the lesson's start, solution and examples give. */
  unportable: Code[];
}

export const COURSE_ROUTE = '/learn/';

export function lessonRoute(slug: string): string {
  return `${COURSE_ROUTE}${slug}/`;
}

export function toLessonHeading({ slug, number, chapter, title, summary }: Lesson): LessonHeading {
  return { slug, number, chapter, title, summary };
}
