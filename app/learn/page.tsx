import type { Metadata } from 'next';
import { listLessons } from '../_build/lessons';
import { CourseIndex } from '../_learn/course-index';
import { toLessonHeading } from '../_learn/lesson';
import { Prose } from '../_site/prose';
import { SiteFrame } from '../_site/site-frame';

export const metadata: Metadata = {
  title: 'Learn ALP',
  description: 'Short lessons in ALP, each with an exercise that is checked as you type.',
};

export default function Page() {
  const lessons = listLessons().map(toLessonHeading);
  return (
    <SiteFrame section="learn">
      <Prose>
        <h1>Learn ALP</h1>
        <p>
          In {lessons.length} short lessons you describe Toolshed, a neighbourhood tool library, for the AI
          agents that will build it, and end with Aegis, another way to do so. Each exercise is judged on what
          your files mean, so any right answer counts. Take them in any order; your work stays in this
          browser.
        </p>
      </Prose>
      <CourseIndex lessons={lessons} />
    </SiteFrame>
  );
}
