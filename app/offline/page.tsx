import type { Metadata } from 'next';
import { UnavailablePage } from '../_site/unavailable-page';

export const metadata: Metadata = { title: 'Offline', robots: { index: false } };

/** The service worker serves this in place of a page that it has not cached. */
export default function Page() {
  return (
    <UnavailablePage heading="Offline" title="This page needs a connection">
      The playground, the lessons and the compliance suite work offline, as do the pages that you have read
      since the last update.
    </UnavailablePage>
  );
}
