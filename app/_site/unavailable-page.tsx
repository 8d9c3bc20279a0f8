import type { ReactNode } from 'react';
import { EmptyState } from '../_ui/pane';
import { SiteFrame } from './site-frame';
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
    <SiteFrame layout="filled">
      <h1 className="visually-hidden">{heading}</h1>
      <EmptyState title={title} footer={<a href={sitePath('/')}>Open the playground</a>}>
        {children}
      </EmptyState>
    </SiteFrame>
  );
}
