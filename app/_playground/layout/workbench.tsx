import { type ReactNode, useRef, useState } from 'react';
import { classes } from '../../_ui/classes';
import { useFocusRescue } from '../../_ui/use-focus-rescue';
import { EditorPane } from '../editor/editor-pane';
import { FilesPane } from '../files/files-pane';
import { useUndoKeys } from '../history/use-undo-keys';
import { NavigationDialogs } from '../navigation/navigation-dialogs';
import { Enlarged } from '../panes/enlarged';
import { ProblemsPane } from '../panes/problems/problems-pane';
import { useNewAegisTree } from '../panes/use-new-aegis-tree';
import { usePlayground } from '../store/context';
import type { Part } from '../store/state';
import { EngineFailure } from './engine-failure';
import { Inspector } from './inspector';
import { Notices } from './notices';
import { PaneBoundary } from './pane-boundary';
import { PartTabs } from './part-tabs';
import { Splitter } from './splitter';
import styles from './workbench.module.css';

/** Percentages of the workbench. */
const SIZES = {
  files: { side: 'left', initial: 17, min: 10, max: 30 },
  problems: { side: 'bottom', initial: 26, min: 8, max: 75 },
  inspector: { side: 'right', initial: 33, min: 15, max: 55 },
} as const;

export type PartSizes = { [part in Part]?: number };

/** The parts of a playground. CSS alone turns them into tabs, so no part is remounted when the width changes. */
export function Workbench({ initialSizes = {} }: { initialSizes?: PartSizes }) {
  const [sizes, setSizes] = useState(initialSizes);
  const [isEnlarged, setEnlarged] = useState(false);
  const newAegisTree = useNewAegisTree();
  useFocusRescue();
  const root = useRef<HTMLDivElement>(null);
  useUndoKeys(root);
  const getSize = (part: keyof typeof SIZES) => sizes[part] ?? SIZES[part].initial;
  const splitter = (part: keyof typeof SIZES) => (
    <Splitter
      {...SIZES[part]}
      label={`Resize ${part}`}
      size={getSize(part)}
      className={classes(styles.splitter, styles[`${part}Splitter`])}
      onResize={(size) => setSizes({ ...sizes, [part]: size })}
    />
  );
  const tracks = {
    gridTemplateColumns: `${getSize('files')}% 1px minmax(0, 1fr) 1px ${getSize('inspector')}%`,
    gridTemplateRows: `minmax(0, 1fr) 1px ${getSize('problems')}%`,
  };

  return (
    <div ref={root} className={styles.workbench}>
      <EngineFailure />
      <PartTabs />
      <div className={classes(styles.parts, isEnlarged && styles.enlarged)} style={tracks}>
        <Slot part="files" label="Files">
          <FilesPane menuItems={[newAegisTree.item]} />
        </Slot>
        {splitter('files')}
        <Slot part="editor" label="Editor">
          <EditorPane />
        </Slot>
        {splitter('problems')}
        <Slot part="problems" label="Problems">
          <ProblemsPane />
        </Slot>
        {splitter('inspector')}
        <Slot part="inspector" label="Inspector">
          <Enlarged value={[isEnlarged, setEnlarged]}>
            <Inspector />
          </Enlarged>
        </Slot>
      </div>
      <NavigationDialogs />
      {newAegisTree.dialog}
      <Notices />
    </div>
  );
}

/** A flex column with a fixed size, which its pane fills. */
function Slot({ part, label, children }: { part: Part; label: string; children: ReactNode }) {
  const chosen = usePlayground((state) => state.part === part);
  return (
    <section aria-label={label} className={classes(styles.slot, styles[part], chosen && styles.chosen)}>
      <PaneBoundary>{children}</PaneBoundary>
    </section>
  );
}
