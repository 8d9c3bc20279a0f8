import { CircleAlert } from 'lucide-react';
import { Component, type ReactNode, Suspense } from 'react';
import { Button } from '../../_ui/button';
import { EmptyState } from '../../_ui/pane';

/** Keeps a pane's loading, or its crash, from taking the others with it. */
export class PaneBoundary extends Component<{ children: ReactNode }, { failure?: string }> {
  override state: { failure?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { failure: error instanceof Error ? error.message : String(error) };
  }

  override render() {
    const { failure } = this.state;
    if (failure === undefined) {
      return <Suspense fallback={<EmptyState title="Loading…" />}>{this.props.children}</Suspense>;
    }
    const retry = (
      <Button variant="outline" onClick={() => this.setState({ failure: undefined })}>
        Try again
      </Button>
    );
    return (
      <EmptyState icon={CircleAlert} title="This pane failed. Your files are intact." action={retry}>
        {failure}
      </EmptyState>
    );
  }
}
