import { useEffect } from 'react';
import type { Range } from '../../../lib/core/text/span';
import { useView } from '../engine/use-view';
import styles from './editor-pane.module.css';
import type { MountedEditor } from './monaco/mount';
import { toMonaco } from './monaco/ranges';

/** The blocks of the open file that `!if` removed. They are dimmed in Monaco, once it is there. */
export function useRemoved(file: string | undefined, monaco: MountedEditor | undefined): Range[] | undefined {
  const { value, args } = useView('removedRanges', file === undefined ? null : [file]);
  const removed = args?.[0] === file ? value : undefined;

  useEffect(() => {
    const options = { inlineClassName: styles.removed, hoverMessage: { value: 'Removed by a false `!if`.' } };
    const dimmed = monaco?.view.createDecorationsCollection(
      removed?.map((range) => ({ range: toMonaco(range), options })),
    );
    return () => dimmed?.clear();
  }, [monaco, removed]);

  return removed;
}
