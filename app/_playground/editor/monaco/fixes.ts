import { editor, type IDisposable, KeyCode, KeyMod, languages } from 'monaco-editor/editor';
import { plainMessage } from '../../../../lib/core';
import { askAboutOpenFile } from '../../engine/ask-about-open-file';
import type { Playground } from '../../engine/client';
import { applyFix, fixAll, formatFile } from '../../fixes/commands';
import { ALP } from './language';
import { fromMonaco } from './ranges';

// Monaco's own edits reach only files that have a model, so a fix is a command that goes through the store.
const RUN = 'alp.runFix';
editor.registerCommand(RUN, (_, run: () => Promise<void>) => run());

export function bindFixes(view: editor.IStandaloneCodeEditor, playground: Playground): IDisposable[] {
  const { store, engine } = playground;
  const inMenus = { contextMenuGroupId: 'modification', precondition: '!editorReadonly' };
  return [
    languages.registerCodeActionProvider('*', {
      async provideCodeActions(model, range) {
        const choices =
          model === view.getModel()
            ? await askAboutOpenFile(store, (file) => engine.ask('getQuickFixes', file, fromMonaco(range)))
            : undefined;
        const actions = (choices ?? []).map((choice): languages.CodeAction => {
          const title = plainMessage(choice.title);
          const run = () => applyFix(playground, choice, 'editor');
          return { title, kind: 'quickfix', command: { id: RUN, title, arguments: [run] } };
        });
        return { actions, dispose() {} };
      },
    }),
    view.addAction({ ...inMenus, id: 'alp.fixAll', label: 'Fix All', run: () => fixAll(playground) }),
    view.addAction({
      ...inMenus,
      id: 'alp.format',
      label: 'Format File',
      precondition: `!editorReadonly && editorLangId == ${ALP}`,
      keybindings: [KeyMod.Shift | KeyMod.Alt | KeyCode.KeyF],
      run: () => formatFile(playground),
    }),
  ];
}
