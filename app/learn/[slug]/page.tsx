import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { listLessons } from '../../_build/lessons';
import { LessonPage } from '../../_learn/lesson-page';
import { SiteFrame } from '../../_site/site-frame';

interface Props {
  params: Promise<{ slug: string }>;
}

export const dynamicParams = false;

export function generateStaticParams() {
  return listLessons().map(({ slug }) => ({ slug }));
}

async function find({ params }: Props) {
  const { slug } = await params;
  const course = listLessons();
  return { course, lesson: course.find((lesson) => lesson.slug === slug) ?? notFound() };
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { lesson } = await find(props);
  return { title: lesson.title, description: lesson.summary };
}

export default async function Page(props: Props) {
  return (
    <SiteFrame section="learn" layout="filled">
      <LessonPage {...(await find(props))} />
    </SiteFrame>
  );
}
