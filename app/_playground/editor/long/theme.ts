import { EditorView } from '@codemirror/view';
import { METRICS } from '../appearance';

/** The looks of the light editor. */
export const THEME = EditorView.theme({
  '&': { height: '100%', backgroundColor: 'var(--surface)', fontSize: `${METRICS.fontSize}px` },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': {
    overflow: 'auto var(--editor-overflow-y, auto)',
    fontFamily: 'var(--font-mono)',
    fontVariantLigatures: 'none',
    lineHeight: `${METRICS.lineHeight}px`,
  },
  '.cm-content': { padding: `${METRICS.paddingTop}px 0`, caretColor: 'var(--text)' },
  '.cm-content ::selection': { background: 'color-mix(in srgb, var(--accent) 25%, transparent)' },
  '.cm-line': { padding: '0 4ch 0 0' },
  '.cm-gutters': { border: 'none', backgroundColor: 'var(--surface)', color: 'var(--syntax-comment)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: 'calc(4ch + 20px)', padding: '0 20px 0 0' },
  '@media (hover: none) and (pointer: coarse)': {
    // iOS zooms the page when smaller text gets the focus.
    '.cm-content': { fontSize: '16px' },
    '.cm-lineNumbers .cm-gutterElement': { minWidth: 'calc(3ch + 10px)', paddingRight: '10px' },
  },
});
