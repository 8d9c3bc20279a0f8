import { DeadEnd } from './_site/dead-end';

export default function NotFound() {
  return <DeadEnd heading="Page not found" title="There is no page at this address" />;
}
