import { UnavailablePage } from './_site/dead-end';

export default function NotFound() {
  return <UnavailablePage heading="Page not found" title="There is no page at this address" />;
}
