import type { Metadata } from 'next';
import { EmbedPage } from '../_embed/frame/embed-page';

export const metadata: Metadata = { title: 'Live example', robots: { index: false } };

// Before the first paint, the theme in the address replaces the one that the reader chose for the playground.
const USE_WRITTEN_THEME = `document.documentElement.dataset.theme=new URLSearchParams(location.search).get('theme')||'system'`;

export default function Page() {
  return (
    <>
      <script>{USE_WRITTEN_THEME}</script>
      <EmbedPage />
    </>
  );
}
