import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { listPages } from '../../_build/reference/pages';
import { ReferencePage } from '../../_reference/reference-page';
import { outlineMarkdown } from '../../_site/markdown';
import { SiteFrame } from '../../_site/site-frame';

interface Props {
  params: Promise<{ path?: string[] }>;
}

export const dynamicParams = false;

function toSegments(route: string): string[] {
  return route.split('/').slice(2, -1);
}

export function generateStaticParams() {
  return listPages().map(({ route }) => ({ path: toSegments(route) }));
}

async function find({ params }: Props) {
  const { path = [] } = await params;
  return listPages().find(({ route }) => toSegments(route).join('/') === path.join('/')) ?? notFound();
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { title, summary } = await find(props);
  return { title, description: outlineMarkdown(summary).text };
}

export default async function Page(props: Props) {
  return (
    <SiteFrame section="reference" layout="wide">
      <ReferencePage page={await find(props)} pages={listPages()} />
    </SiteFrame>
  );
}
