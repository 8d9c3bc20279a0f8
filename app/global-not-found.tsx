import type { Metadata } from 'next';
import { UnavailablePage } from './_site/unavailable-page';
import RootLayout, { metadata as siteMetadata } from './layout';

export const metadata: Metadata = { ...siteMetadata, title: 'Page not found · ALP Playground' };

/** Next would send a `not-found.tsx`, with its header's code, along with every other page. */
export default function GlobalNotFound() {
  return (
    <RootLayout>
      <UnavailablePage heading="Page not found" title="There is no page at this address" />
    </RootLayout>
  );
}
