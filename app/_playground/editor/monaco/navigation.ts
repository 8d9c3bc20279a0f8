import { editor, type IDisposable, type IPosition, KeyCode, KeyMod } from 'monaco-editor/editor';
import { askAboutOpenFile } from '../../engine/ask-about-open-file';
import type { Playground } from '../../engine/client';
import { findReferences, goToDefinition, startRename } from '../../navigation/commands';
import styles from '../../navigation/link.module.css';
import { fromMonacoPosition } from './ranges';

// Monaco's own commands need a model for every file that they touch, and show no reason for a refused rename.
const ACTIONS = [
  {
    id: 'definition',
    label: 'Go to Definition',
    keybindings: [KeyCode.F12, KeyMod.CtrlCmd | KeyCode.F12],
    run: goToDefinition,
  },
  {
    id: 'references',
    label: 'Find References',
    keybindings: [KeyMod.Shift | KeyCode.F12],
    run: findReferences,
  },
  {
    id: 'rename',
    label: 'Rename Id',
    keybindings: [KeyCode.F2],
    run: startRename,
    precondition: '!editorReadonly',
  },
  {
    id: 'search',
    label: 'Search Files and Objects',
    keybindings: [KeyMod.CtrlCmd | KeyCode.KeyP],
    run: async ({ store }: Playground) => store.getState().setDialog({ kind: 'search' }),
  },
];

export function bindNavigation(view: editor.IStandaloneCodeEditor, playground: Playground): IDisposable[] {
  followLinks(view, playground);
  return ACTIONS.map(({ id, run, ...action }, order) =>
    view.addAction({
      ...action,
      id: `alp.${id}`,
      contextMenuGroupId: 'navigation',
      contextMenuOrder: order,
      run: () => run(playground, fromMonacoPosition(view.getPosition() ?? { lineNumber: 1, column: 1 })),
    }),
  );
}

/** With Ctrl or Cmd held, what has a definition is underlined, and a click goes there. */
function followLinks(view: editor.IStandaloneCodeEditor, { store, engine }: Playground): void {
  const underline = view.createDecorationsCollection();
  const modifier = /Mac|iP/.test(navigator.platform) ? 'metaKey' : 'ctrlKey';
  let pointed: IPosition | undefined;
  const linkUnder = ({ event, target }: editor.IEditorMouseEvent) =>
    event[modifier] && target.type === editor.MouseTargetType.CONTENT_TEXT ? target.position : undefined;

  async function point(at: IPosition | undefined): Promise<void> {
    if (at?.lineNumber === pointed?.lineNumber && at?.column === pointed?.column) return;
    pointed = at;
    const places =
      at &&
      (await askAboutOpenFile(store, (file) =>
        engine.ask('findDefinition', file, fromMonacoPosition(at), 1),
      ));
    if (pointed !== at) return;
    const word = at && places?.total ? view.getModel()?.getWordAtPosition(at) : undefined;
    if (!at || !word) return underline.clear();
    const range = { ...word, startLineNumber: at.lineNumber, endLineNumber: at.lineNumber };
    underline.set([{ range, options: { inlineClassName: styles.link } }]);
  }

  view.onMouseMove((event) => point(linkUnder(event)));
  view.onMouseLeave(() => point(undefined));
  view.onKeyUp(() => point(undefined));
  view.onMouseUp((event) => {
    const at = linkUnder(event);
    if (at && event.event.leftButton && view.getSelection()?.isEmpty())
      void goToDefinition({ store, engine }, fromMonacoPosition(at));
  });
}
