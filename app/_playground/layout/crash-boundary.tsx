import { Component, type ReactNode } from 'react';

interface CrashBoundaryProps {
  children: ReactNode;
  /** When this value changes, the children are rendered again. */
  attempt?: unknown;
  fallback(error: Error, retry: () => void): ReactNode;
}

/** Shows `fallback` in place of children that have thrown. */
export class CrashBoundary extends Component<CrashBoundaryProps, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: unknown) {
    return { error: error instanceof Error ? error : new Error(String(error)) };
  }

  override componentDidUpdate(before: CrashBoundaryProps, { error }: { error?: Error }) {
    if (error && before.attempt !== this.props.attempt) this.setState({ error: undefined });
  }

  override render() {
    const { error } = this.state;
    return error
      ? this.props.fallback(error, () => this.setState({ error: undefined }))
      : this.props.children;
  }
}
