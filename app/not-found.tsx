import Link from 'next/link';
import { EmptyState } from './_ui/pane';

export default function NotFound() {
  return (
    <main style={{ display: 'flex', height: '100dvh' }}>
      <h1 className="visually-hidden">Page not found</h1>
      <EmptyState
        title="There is no page at this address"
        action={<Link href="/">Open the playground</Link>}
      />
    </main>
  );
}
