import { type Range as Placed, StateEffect, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, ViewPlugin, WidgetType } from '@codemirror/view';
import type { Diagnostic, Range } from '../../../../lib/core';
import { LineHighlighter, MAX_HIGHLIGHTED_LENGTH, type Notation } from '../../../../lib/highlight';
import { classes } from '../../../_ui/classes';
import { TOKEN_STYLES } from '../../../_ui/token-styles';
import shared from '../editor-pane.module.css';
import styles from '../light/light-editor.module.css';
import { toSpan } from './ranges';

export interface Marks {
  diagnostics?: readonly Diagnostic[];
  removed?: readonly Range[];
  marked?: Range;
}

/** A stretch of the text that is in the DOM. CodeMirror leaves out far lines, and the far parts of a long line. */
interface Stretch {
  from: number;
  to: number;
}

export const setMarks = StateEffect.define<Marks>();

/** Draws colours, squiggles, the marked range and tabs, for the text that is in the DOM and no other. */
export function decorate(notation: Notation) {
  return ViewPlugin.define(
    (view) => {
      const highlighter = new LineHighlighter(notation);
      let marks: Marks = {};
      const build = () => buildDecorations(view.state.doc, view.visibleRanges, highlighter, marks);
      return {
        decorations: build(),
        update({ changes, startState, transactions, docChanged, viewportChanged }) {
          const before = marks;
          for (const effect of transactions.flatMap(({ effects }) => effects))
            if (effect.is(setMarks)) marks = effect.value;
          changes.iterChangedRanges((from) => highlighter.forgetAfter(startState.doc.lineAt(from).number));
          if (docChanged || viewportChanged || marks !== before) this.decorations = build();
        },
      };
    },
    { decorations: (plugin) => plugin.decorations },
  );
}

export function buildDecorations(
  doc: Text,
  stretches: readonly Stretch[],
  highlighter: LineHighlighter,
  { diagnostics = [], removed = [], marked }: Marks,
): DecorationSet {
  const found: Placed<Decoration>[] = [];
  for (const { from, to } of stretches) {
    const add = (start: number, end: number, spec: Parameters<typeof Decoration.mark>[0]) => {
      const [left, right] = [Math.max(start, from), Math.min(end, to)];
      if (left < right) found.push(Decoration.mark(spec).range(left, right));
    };
    const [first, last] = [doc.lineAt(from).number, doc.lineAt(to).number];
    const isNear = ({ line, endLine }: Range) => line <= last && endLine >= first;
    const addRange = (range: Range, className: string) => {
      const { start, end } = toSpan(doc, range);
      if (start < end) add(start, end, { class: className });
      else if (start < doc.lineAt(start).to) add(start, start + 1, { class: className });
      else found.push(Decoration.widget({ widget: new Space(className), side: 1 }).range(start));
    };

    const dimmed = removed.filter(isNear);
    for (let number = first; number <= last; number++) {
      const line = doc.line(number);
      if (dimmed.some((range) => range.line <= number && number <= range.endLine)) {
        add(line.from, line.to, { class: shared.removed });
        continue;
      }
      const tokens = highlighter.highlight(number, (at) => doc.line(at).text);
      for (const [index, { start, kind }] of tokens.entries()) {
        if (kind === 'text') continue;
        const end = tokens[index + 1]?.start ?? Math.min(line.length, MAX_HIGHLIGHTED_LENGTH);
        const { variable, bold } = TOKEN_STYLES[kind];
        const style = `color: var(${variable})${bold ? '; font-weight: bold' : ''}`;
        add(line.from + start, line.from + end, { attributes: { style } });
      }
    }
    for (const { index } of doc.sliceString(from, to).matchAll(/\t/g))
      add(from + index, from + index + 1, { class: shared.tab });
    if (marked && isNear(marked)) addRange(marked, classes(shared.marked));
    for (const problem of diagnostics.filter(isNear))
      addRange(problem, classes(styles.squiggle, styles[problem.severity]));
  }
  return Decoration.set(found, true);
}

/** Bears the mark of an empty range at the end of a line. */
class Space extends WidgetType {
  constructor(readonly className: string) {
    super();
  }

  override eq(other: Space): boolean {
    return other.className === this.className;
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement('span'), { className: this.className, textContent: ' ' });
  }
}
