import { UnavailablePage } from './_site/unavailable-page';

export default function NotFound() {
  return <UnavailablePage heading="Page not found" title="There is no page at this address" />;
}
