import { FileText } from 'lucide-react';
import { type ComponentType, Suspense, useEffect, useRef, useState } from 'react';
import { onDemand } from '../../../lib/core';
import { lazyComponent } from '../../_ui/lazy-component';
import { EmptyState } from '../../_ui/pane';
import { useView } from '../engine/use-view';
import { EmptyProjectButton } from '../files/empty-project-button';
import { usePlayground } from '../store/context';
import { EditorHeader } from './editor-header';
import styles from './editor-pane.module.css';
import type { LightEditorHandle } from './editor-props';
import type { FullEditorProps } from './monaco/full-editor';
import { PlainEditor } from './plain-editor';
import { isTouchOnly } from './touch';

const loadMonaco = onDemand(() => import('./monaco/full-editor'));
const FullEditor = lazyComponent(
  () => loadMonaco().catch(() => ({ FullEditor: LoadFailure })),
  (module): ComponentType<FullEditorProps> => module.FullEditor,
);

function LoadFailure() {
  const notify = usePlayground((state) => state.notify);
  useEffect(() => {
    const message = 'The full editor could not be loaded. You can keep working in this plain one.';
    notify({ tone: 'warning', message });
  }, [notify]);
  return null;
}

export function EditorPane() {
  const active = usePlayground((state) => state.active);
  return (
    <>
      {active !== undefined && <EditorHeader file={active} />}
      <Editor />
    </>
  );
}

/** Edits the open file. While `staysLight` is set, the light editor is used and Monaco is not downloaded. */
export function Editor({ staysLight = false }: { staysLight?: boolean }) {
  const active = usePlayground((state) => state.active);
  const generation = usePlayground((state) => state.generation);
  const found = useView('diagnostics', active === undefined ? null : [active]);
  const diagnostics = found.args?.[0] === active ? found.value : undefined;
  const ranges = useView('removedRanges', active === undefined ? null : [active]);
  const removed = ranges.args?.[0] === active ? ranges.value : undefined;

  // Monaco is several times the size of everything else, so its download waits for the first results.
  const [wanted, setWanted] = useState(false);
  if (!wanted && !staysLight && (found.value || found.error) && !isTouchOnly()) setWanted(true);
  const [hasTakenOver, setHasTakenOver] = useState(false);
  const light = useRef<LightEditorHandle>(null);

  return (
    <div className={styles.stage}>
      <div className={styles.host}>
        <Suspense>
          {wanted && (
            <FullEditor
              file={active}
              diagnostics={diagnostics}
              removed={removed}
              light={light}
              hasTakenOver={hasTakenOver}
              onTakeOver={setHasTakenOver}
            />
          )}
        </Suspense>
      </div>
      {active === undefined && (
        <div className={styles.cover}>
          <EmptyState icon={FileText} title="No files yet" footer={<EmptyProjectButton />}>
            Create a file, open a folder, or choose an example.
          </EmptyState>
        </div>
      )}
      {active !== undefined && !hasTakenOver && (
        <PlainEditor
          key={`${generation}/${active}`}
          ref={light}
          file={active}
          diagnostics={diagnostics}
          removed={removed}
        />
      )}
    </div>
  );
}
