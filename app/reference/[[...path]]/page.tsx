import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { listPages } from '../../_build/reference/pages';
import { findPage, toSegments } from '../../_reference/page';
import { ReferencePage } from '../../_reference/reference-page';
import { outlineMarkdown } from '../../_site/markdown';
import { SiteFrame } from '../../_site/site-frame';

interface Props {
  params: Promise<{ path?: string[] }>;
}

export const dynamicParams = false;

export function generateStaticParams() {
  return listPages().map(({ route }) => ({ path: toSegments(route) }));
}

async function find({ params }: Props) {
  return findPage(listPages(), (await params).path) ?? notFound();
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
