import { type Files, getOwn } from '../../lib/core';
import { notationOf } from '../../lib/highlight';
import { HighlightedText } from '../_ui/highlighted-text';
import { changedLines } from './changed-lines';
import { overlayOf } from './overlay';
import styles from './solution-changes.module.css';

/** Each file that a solution changes, with a mark beside the lines that are new or different. */
export function SolutionChanges({ start, solution }: { start: Files; solution: Files }) {
  const changes = Object.entries(overlayOf(start, solution));
  const gone = changes.flatMap(([path, text]) => (text === null ? [path] : []));
  const arrivalOf = (path: string) => changes.find(([, text]) => text === start[path])?.[0];
  const arrivals = gone.map(arrivalOf);
  return (
    <div className={styles.changes}>
      {gone.map((path, index) => (
        <p key={path}>
          {arrivals[index] ? 'Rename' : 'Delete'} <code>{path}</code>
          {arrivals[index] && (
            <>
              {' '}
              to <code>{arrivals[index]}</code>
            </>
          )}
        </p>
      ))}
      {changes.map(
        ([path, text]) =>
          text !== null &&
          !arrivals.includes(path) && (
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
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll long lines */}
      <pre tabIndex={0}>
        {[...changedLines(old, lines)].map((index) => (
          <span key={index} className={styles.changed} style={{ top: `${index}lh` }} />
        ))}
        <code>
          <HighlightedText lines={lines} notation={notationOf(path)} />
        </code>
      </pre>
    </figure>
  );
}
