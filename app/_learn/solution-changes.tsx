import { type Files, getOwn } from '../../lib/core';
import { changedLines } from '../_ui/changed-lines';
import { ChangedText } from '../_ui/changed-text';
import { buildOverlay } from './overlay';
import styles from './solution-changes.module.css';

/** Each file that a solution changes, with a mark beside the lines that are new or different. */
export function SolutionChanges({ start, solution }: { start: Files; solution: Files }) {
  const changes = Object.entries(buildOverlay(start, solution));
  const gone = changes.flatMap(([path, text]) => (text === null ? [path] : []));
  const findNewPath = (path: string) => changes.find(([, text]) => text === start[path])?.[0];
  const newPaths = gone.map(findNewPath);
  return (
    <div className={styles.changes}>
      {gone.map((path, index) => (
        <p key={path}>
          {newPaths[index] ? 'Rename' : 'Delete'} <code>{path}</code>
          {newPaths[index] && (
            <>
              {' '}
              to <code>{newPaths[index]}</code>
            </>
          )}
        </p>
      ))}
      {changes.map(
        ([path, text]) =>
          text !== null &&
          !newPaths.includes(path) && (
            <ChangedFile key={path} path={path} before={getOwn(start, path) ?? ''} after={text} />
          ),
      )}
    </div>
  );
}

function ChangedFile({ path, before, after }: { path: string; before: string; after: string }) {
  const [old = [], lines = []] = [before, after].map((text) => text.trimEnd().split(/\r?\n/));
  return (
    <figure>
      <figcaption>
        <code>{path}</code>
      </figcaption>
      <ChangedText path={path} lines={lines} changed={changedLines(old, lines)} />
    </figure>
  );
}
