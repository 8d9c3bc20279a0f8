import { createStore } from 'zustand/vanilla';
import { editingActions } from './editing';
import { EMPTY_HISTORY } from './history';
import { replacingActions } from './replacing';
import type { PlaygroundOptions, PlaygroundState, PlaygroundStore, Tree } from './state';
import { buildEditorState, buildTreeState, chooseOpeningPane } from './trees';

const MAX_NOTICES = 3;

export function createPlaygroundStore(tree: Tree, options: PlaygroundOptions = {}): PlaygroundStore {
  let noticeCount = 0;
  return createStore<PlaygroundState>()((set, get, store) => ({
    // A page starts with an example or a link, never with files from a disk.
    ...buildTreeState({ included: 'all', ...tree }),
    options,
    ...chooseOpeningPane(tree, 'ast'),
    generation: 0,
    history: EMPTY_HISTORY,
    setAside: [],
    notices: [],
    engineFailure: undefined,

    ...editingActions(store),
    ...replacingActions(store),

    openFile(file) {
      const { files, active } = get();
      if (Object.hasOwn(files, file)) set({ ...(file !== active && buildEditorState(file)), part: 'editor' });
    },
    reveal(location, { focus = true } = {}) {
      const { file, line, column, endLine, endColumn } = location;
      if (!Object.hasOwn(get().files, file)) return;
      set({
        active: file,
        selection: { line, column, endLine, endColumn },
        cursor: { line, column },
        revealed: { location, focus },
        part: focus ? 'editor' : get().part,
      });
    },
    mark: (marked) => set({ marked }),
    setSelection: (selection, cursor) => set({ selection, cursor }),
    setDialog: (dialog) => set({ dialog }),
    setPane: (pane) => set({ pane }),
    setPart: (part) => set({ part }),
    setProfile: (profile) => set({ profile }),
    setIncluded(file, isIncluded) {
      const { included, files } = get();
      const others = (included === 'all' ? Object.keys(files) : included).filter((path) => path !== file);
      set({ included: isIncluded ? [...others, file] : others });
    },
    setEnvironment: (environment) => set({ ...environment, edited: true }),

    notify(notice) {
      const others = get().notices.filter(({ message }) => message !== notice.message);
      const oldest = others.length >= MAX_NOTICES && others.find(({ isPinned }) => !isPinned);
      set({ notices: [...others.filter((other) => other !== oldest), { ...notice, id: ++noticeCount }] });
    },
    dismiss: (id) => set({ notices: get().notices.filter((notice) => notice.id !== id) }),
  }));
}
