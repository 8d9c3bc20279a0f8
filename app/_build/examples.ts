import type { Example } from '../_playground/examples/example';
import type { Tree } from '../_playground/store/state';
import { readFixture, readFixtureFolder } from './fixtures';

/** The first is what the playground opens with. */
export function listExamples(): [Example, ...Example[]] {
  return JSON.parse(readFixture('examples', 'index.json'));
}

export function readExample({ name, active, pane }: Example): Tree {
  return { files: readFixtureFolder('examples', name), active, pane };
}
