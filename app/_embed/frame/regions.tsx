import { type ComponentProps, useSyncExternalStore } from 'react';
import { PaneBoundary } from '../../_playground/layout/pane-boundary';

// An embed adds no landmarks to the page around it, where they would repeat the page's own and each other's.

const never = () => () => {};

export function FrameRoot({ children, ...props }: ComponentProps<'div'>) {
  const isFramed = useSyncExternalStore(
    never,
    () => parent !== window,
    () => false,
  );
  return (
    <div role={isFramed ? undefined : 'main'} {...props}>
      <h1 className="visually-hidden">Live ALP example</h1>
      {children}
    </div>
  );
}

export function FramePart({ children, ...props }: ComponentProps<'div'>) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for the controls of a form.
    <div role="group" {...props}>
      <PaneBoundary>{children}</PaneBoundary>
    </div>
  );
}
