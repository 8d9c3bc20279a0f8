import type { Example } from '../_playground/examples/example';
import type { Tree } from '../_playground/store/state';
import { readFixture, readFixtureFolder } from './fixtures';

/** The playground opens with the first example. */
export function listExamples(): [Example, ...Example[]] {
  return JSON.parse(readFixture('examples', 'index.json'));
}

export function readExample({ name, active, pane, inputs }: Example): Tree {
  return { files: readFixtureFolder('examples', name), active, pane, inputs };
}
