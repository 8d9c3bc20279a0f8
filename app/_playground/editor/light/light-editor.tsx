import {
  type ClipboardEvent,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { LineIndex } from '../../../../lib/core';
import { getNotation } from '../../../../lib/highlight';
import { usePlayground, usePlaygroundStore } from '../../store/context';
import type { InputHint } from '../../store/history';
import { editorLabel, METRICS } from '../appearance';
import type { PlainEditorProps } from '../editor-props';
import { ExactText, editBetween } from '../exact-text';
import { isLongEditorLoaded, loadLongEditor } from '../load-long-editor';
import { isLongText } from '../long-text';
import { isTouchOnly } from '../touch';
import { DimmedText } from './dimmed-text';
import styles from './light-editor.module.css';
import { Underlay } from './underlay';
import { useIndentKeys } from './use-indent-keys';

/** Past this many characters the text is shown plain, which keeps typing quick. */
const MAX_DECORATED_LENGTH = 60_000;
/** This much of a long text shows until another editor takes over. */
const PREVIEW_LENGTH = 2_000;

interface LightEditorProps extends PlainEditorProps {
  /** Whether another editor will take over if the text is long. */
  canHandOver: boolean;
}

/** A text area over highlighted text. Give it a new key for each file. */
export function LightEditor({ file, diagnostics = [], removed = [], canHandOver, ref }: LightEditorProps) {
  const store = usePlaygroundStore();
  const saved = usePlayground((state) => state.files[file] ?? '');
  const marked = usePlayground((state) => (state.marked?.file === file ? state.marked : undefined));
  const revealed = usePlayground((state) => state.revealed);
  const readOnly = usePlayground((state) => state.options.readOnly);
  const scroller = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLTextAreaElement>(null);
  /** This is `run` during an IME composition. */
  const hint = useRef<InputHint>(undefined);
  const notation = getNotation(file);
  const { onFocus, onKeyDown } = useIndentKeys(input, hint, notation, showNewLine);

  // The last typed text remembers the file's line ending, even when no line break is left in it.
  const [typed, setTyped] = useState<ExactText>();
  const text = useMemo(() => (typed?.saved === saved ? typed : ExactText.of(saved)), [typed, saved]);
  // A text that grew long by typing is in the text area already, and typing goes on.
  const isPreview = canHandOver && text !== typed && isLongText(saved);
  const shown = useMemo(
    () => (isPreview ? ExactText.of(saved.slice(0, PREVIEW_LENGTH)) : text).shown,
    [isPreview, saved, text],
  );
  const lines = useMemo(() => shown.split('\n'), [shown]);
  const decorated = shown.length <= MAX_DECORATED_LENGTH;

  // Until the page's script runs, typing would go nowhere.
  const [live, setLive] = useState(false);
  useEffect(() => setLive(true), []);

  function reportSelection(): void {
    if (!input.current || isPreview) return;
    const { value, selectionStart, selectionEnd, selectionDirection } = input.current;
    select(value, selectionStart, selectionEnd, selectionDirection === 'backward');
  }

  function select(value: string, start: number, end: number, isBackward = false): void {
    const index = new LineIndex(value);
    const cursor = index.position(isBackward ? start : end);
    store.getState().setSelection(index.range({ start, end }), cursor);
  }

  /**
   * A long text goes straight to the store, since the text area would freeze the page to lay it out. But until the long
   * editor has arrived, the keys after the paste would then be lost.
   */
  function onPaste(event: ClipboardEvent<HTMLTextAreaElement>): void {
    const { readOnly, selectionStart, selectionEnd } = event.currentTarget;
    const pasted = event.clipboardData.getData('text/plain');
    if (readOnly || !isLongEditorLoaded() || !isLongText(pasted)) return;
    event.preventDefault();
    const head = shown.slice(0, selectionStart) + pasted.replace(/\r\n?/g, '\n');
    const next = text.edit([editBetween(shown, head + shown.slice(selectionEnd), head.length)]);
    store.getState().setText(file, next.saved);
    select(head, head.length, head.length);
  }

  function showNewLine(): void {
    const box = scroller.current;
    const bottom = store.getState().cursor.line * METRICS.lineHeight + 2 * METRICS.paddingTop;
    box?.scrollTo(0, Math.max(box.scrollTop, bottom - box.clientHeight));
  }

  useLayoutEffect(() => {
    const [area, box] = [input.current, scroller.current];
    if (!area || !box) return;
    const { selection } = store.getState();
    const { start, end } = new LineIndex(area.value).span(selection);
    area.setSelectionRange(start, end, revealed ? 'backward' : 'forward');
    const top = (selection.line - 1) * METRICS.lineHeight;
    if (top < box.scrollTop || top > box.scrollTop + box.clientHeight - 2 * METRICS.lineHeight) {
      box.scrollTop = top - box.clientHeight / 2;
    }
    if (revealed?.focus) area.focus({ preventScroll: true });
  }, [store, revealed, isPreview]);

  // A text area moves its caret to the end when a change from disk replaces its text.
  useLayoutEffect(() => {
    const { connection, selection } = store.getState();
    if (!connection || text === typed) return;
    const { start, end } = new LineIndex(shown).span(selection);
    input.current?.setSelectionRange(start, end, input.current.selectionDirection);
  }, [store, text, typed, shown]);

  useImperativeHandle(ref, () => ({
    settled: () =>
      new Promise((resolve) => {
        if (!hint.current) resolve();
        else input.current?.addEventListener('compositionend', () => setTimeout(resolve), { once: true });
      }),
    handOver() {
      const focused = document.activeElement === input.current;
      if (isPreview) return { focused };
      if (focused) reportSelection();
      return {
        focused,
        scrollTop: scroller.current?.scrollTop ?? 0,
        scrollLeft: scroller.current?.scrollLeft ?? 0,
      };
    },
  }));

  const metrics = {
    fontSize: METRICS.fontSize,
    lineHeight: `${METRICS.lineHeight}px`,
    tabSize: METRICS.tabSize,
    paddingBlock: METRICS.paddingTop,
  };
  return (
    <div ref={scroller} className={styles.scroller} style={metrics} aria-busy={isPreview || undefined}>
      <pre aria-hidden className={styles.numbers}>
        {lines.map((_, index) => index + 1).join('\n')}
      </pre>
      <div className={styles.sheet}>
        {decorated && <Underlay lines={lines} diagnostics={diagnostics} marked={marked} />}
        <pre aria-hidden>
          {decorated ? <DimmedText lines={lines} removed={removed} notation={notation} /> : `${shown}\n`}
        </pre>
        <textarea
          ref={input}
          data-editor
          aria-label={editorLabel(file)}
          value={shown}
          readOnly={readOnly || !live || isPreview}
          wrap="off"
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          autoComplete="off"
          onFocus={() => {
            onFocus();
            // No Monaco is coming to take a long paste. A failure is dealt with if the text does get long.
            if (isTouchOnly()) loadLongEditor().catch(() => {});
          }}
          onKeyDown={onKeyDown}
          onPaste={onPaste}
          onSelect={reportSelection}
          onCompositionStart={() => {
            hint.current = 'run';
          }}
          onCompositionEnd={() => {
            hint.current = undefined;
          }}
          onChange={({ target }) => {
            const next = text.edit([editBetween(shown, target.value, target.selectionEnd)]);
            setTyped(next);
            store.getState().setText(file, next.saved, hint.current);
            reportSelection();
          }}
        />
      </div>
    </div>
  );
}
