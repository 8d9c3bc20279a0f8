'use client';

import dynamic from 'next/dynamic';
import { onDemand } from '../../lib/core';

// Next merges the style sheets of all pages, so a plain import would add the matrix to the playground's first download.
const loadRunner = onDemand(() => import('./suite-runner'));

export const LazyRunner = dynamic(
  () =>
    loadRunner().then(
      (module) => module.SuiteRunner,
      () => LoadFailure,
    ),
  { ssr: false },
);

function LoadFailure() {
  return <p role="alert">The matrix could not be downloaded. Reload the page to try again.</p>;
}
