import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { listManualPages } from '../../_build/manual';
import { ManualPage } from '../../_manual/manual-page';
import { findPage, toSegments } from '../../_reference/page';
import { outlineMarkdown } from '../../_site/markdown';
import { SiteFrame } from '../../_site/site-frame';

interface Props {
  params: Promise<{ path?: string[] }>;
}

export const dynamicParams = false;

export function generateStaticParams() {
  return listManualPages().map(({ route }) => ({ path: toSegments(route) }));
}

async function find({ params }: Props) {
  return findPage(listManualPages(), (await params).path) ?? notFound();
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { title, summary } = await find(props);
  return { title, description: outlineMarkdown(summary).text };
}

export default async function Page(props: Props) {
  return (
    <SiteFrame section="manual" layout="wide">
      <ManualPage page={await find(props)} pages={listManualPages()} />
    </SiteFrame>
  );
}
