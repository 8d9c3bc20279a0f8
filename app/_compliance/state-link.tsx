import type { MouseEvent, ReactNode } from 'react';
import { sitePath } from '../_site/site-path';
import { DEFAULT_STATE, type PageState, writeQuery } from './page-state';
import type { Navigate } from './use-page-state';

/** A link to another state of this page, with no filter but those in `to`. It loads nothing. */
export function StateLink(props: { to: Partial<PageState>; navigate: Navigate; children: ReactNode }) {
  const state = { ...DEFAULT_STATE, ...props.to };
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    props.navigate(state);
  }
  return (
    <a href={sitePath('/compliance/') + writeQuery(state)} onClick={follow}>
      {props.children}
    </a>
  );
}

export function RulingLink({ anchor, children }: { anchor: string | undefined; children: ReactNode }) {
  return <a href={sitePath('/reference/rulings/') + (anchor ? `#${anchor}` : '')}>{children}</a>;
}
