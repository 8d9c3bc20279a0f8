import type { ReactNode } from 'react';
import { EmptyState } from '../_ui/pane';
import { sitePath } from './site-path';

/** The placeholder for a page that cannot be shown. */
export function UnavailablePage({
  heading,
  title,
  children,
}: {
  heading: string;
  title: string;
  children?: ReactNode;
}) {
  return (
    <main style={{ display: 'flex', height: '100dvh' }}>
      <h1 className="visually-hidden">{heading}</h1>
      <EmptyState title={title} footer={<a href={sitePath('/')}>Open the playground</a>}>
        {children}
      </EmptyState>
    </main>
  );
}
