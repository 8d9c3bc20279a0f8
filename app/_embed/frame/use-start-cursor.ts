import { useEffect, useState } from 'react';
import { readBlock } from '../../../lib/examples';
import { useStoreAndEngine } from '../../_playground/engine/provider';
import type { Example } from '../example';

/**
 * In a frame that the Edit button opened, puts the cursor on the block's first problem, or else on its first shown line,
 * and focuses the editor when the page asks. Returns false until the cursor is in place.
 */
export function useStartCursor({ line }: Example, focusCount: number | undefined): boolean {
  const { store, engine } = useStoreAndEngine();
  const isFromBlock = focusCount !== undefined;
  const [isPlaced, setIsPlaced] = useState(false);

  useEffect(() => {
    if (!isFromBlock || isPlaced) return;
    const { active: file = '', files, reveal } = store.getState();
    const first = line ?? (readBlock({ info: 'alp', text: files[file] ?? '' })?.firstShown ?? 0) + 1;
    void engine
      .ask('diagnostics', file)
      // The frame itself reports that its engine failed.
      .catch(() => [])
      .then((problems) => {
        const at = problems.find((problem) => problem.line >= first) ??
          problems[0] ?? { line: first, column: 1 };
        reveal(
          { file, line: at.line, column: at.column, endLine: at.line, endColumn: at.column },
          { focus: false },
        );
        setIsPlaced(true);
      });
  }, [store, engine, line, isFromBlock, isPlaced]);

  useEffect(() => {
    if (!focusCount) return;
    function focusEditor(): void {
      const { active: file = '', selection, reveal } = store.getState();
      reveal({ file, ...selection });
    }
    // The page's message may arrive before the focus that it gave to the frame.
    if (document.hasFocus()) focusEditor();
    else addEventListener('focus', focusEditor, { once: true });
    return () => removeEventListener('focus', focusEditor);
  }, [store, focusCount]);

  return isPlaced || !isFromBlock;
}
