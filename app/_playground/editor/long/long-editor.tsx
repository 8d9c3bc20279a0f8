import { useImperativeHandle, useLayoutEffect, useRef, useState } from 'react';
import { useEngine } from '../../engine/provider';
import { usePlayground, usePlaygroundStore } from '../../store/context';
import styles from '../editor-pane.module.css';
import type { PlainEditorProps } from '../editor-props';
import { setMarks } from './decorations';
import { LongView } from './long-view';

export interface LongEditorProps extends PlainEditorProps {
  /** Whether the light editor had the focus. */
  takesFocus: boolean;
}

/**
 * Does the light editor's job for a long text. A text area has a node for each line, and lays them all out at each key.
 * CodeMirror keeps only the lines near the view in the DOM, and unlike Monaco it works by touch.
 */
export function LongEditor({ file, diagnostics, removed, takesFocus, ref }: LongEditorProps) {
  const store = usePlaygroundStore();
  const engine = useEngine();
  const saved = usePlayground((state) => state.files[file]);
  const marked = usePlayground((state) => (state.marked?.file === file ? state.marked : undefined));
  const revealed = usePlayground((state) => state.revealed);
  const readOnly = usePlayground((state) => state.options.readOnly ?? false);
  const host = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<LongView>();
  const lastRevealed = useRef(revealed);

  useLayoutEffect(() => {
    if (!host.current) return;
    const created = new LongView(host.current, { store, engine }, file, readOnly);
    created.select();
    created.showCursor();
    if (takesFocus) created.view.focus();
    setEditor(created);
    return () => created.view.destroy();
  }, [store, engine, file, readOnly, takesFocus]);

  useLayoutEffect(() => editor?.receive(), [editor, saved]);

  useLayoutEffect(() => {
    editor?.view.dispatch({ effects: setMarks.of({ diagnostics, removed, marked }) });
  }, [editor, diagnostics, removed, marked]);

  useLayoutEffect(() => {
    if (!editor || !revealed || revealed === lastRevealed.current) return;
    lastRevealed.current = revealed;
    editor.select();
    editor.showCursor();
    if (revealed.focus) editor.view.focus();
  }, [editor, revealed]);

  useImperativeHandle(ref, () => ({
    async settled() {
      // With Android's EditContext, no element hears of a composition's end.
      while (editor?.view.compositionStarted && host.current) await new Promise(requestAnimationFrame);
    },
    handOver() {
      const { scrollTop, scrollLeft } = editor?.view.scrollDOM ?? {};
      return { focused: document.activeElement === editor?.view.contentDOM, scrollTop, scrollLeft };
    },
  }));

  return <div ref={host} className={styles.host} />;
}
