import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { OPEN_ENCODED_LINK } from './_site/open-encoded-link';
import { sitePath } from './_site/site-path';
import { RESTORE_THEME } from './_ui/theme';
import './globals.css';

export const metadata: Metadata = {
  title: { default: 'ALP Playground', template: '%s · ALP Playground' },
  description: 'Learn, test and share ALP (Autonomous Lifecycle Protocol) in the browser.',
  icons: { icon: { url: sitePath('/icon.svg'), type: 'image/svg+xml' } },
};

export default function RootLayout({ children }: { children: ReactNode }) {
  return (
    <html lang="en" suppressHydrationWarning>
      <head>
        <script>{OPEN_ENCODED_LINK}</script>
        <script>{RESTORE_THEME}</script>
      </head>
      <body>{children}</body>
    </html>
  );
}
