'use client';

import dynamic from 'next/dynamic';
import { onDemand } from '../../lib/core';

// With a plain import, the modules that both pages use are split off, which enlarges the playground's first download.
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
