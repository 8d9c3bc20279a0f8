import { FileText } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { EmptyState } from '../../_ui/pane';
import { useView } from '../engine/use-view';
import { usePlayground } from '../store/context';
import { EditorHeader } from './editor-header';
import styles from './editor-pane.module.css';
import { LightEditor } from './light/light-editor';
import { type LightEditorHandle, useMonaco } from './use-monaco';
import { useRemoved } from './use-removed';

export function EditorPane() {
  const active = usePlayground((state) => state.active);
  return (
    <>
      {active !== undefined && <EditorHeader file={active} />}
      <Editor />
    </>
  );
}

/** The open file's text. It stays in the light editor, and Monaco is not downloaded, while `staysLight`. */
export function Editor({ staysLight = false }: { staysLight?: boolean }) {
  const active = usePlayground((state) => state.active);
  const generation = usePlayground((state) => state.generation);
  const found = useView('diagnosticsOf', active === undefined ? null : [active]);
  const diagnostics = found.args?.[0] === active ? found.value : undefined;

  // Monaco is several times the size of everything else, so the first results get the network first.
  const [wanted, setWanted] = useState(false);
  if (!wanted && !staysLight && (found.value || found.error)) setWanted(true);
  const host = useRef<HTMLDivElement>(null);
  const light = useRef<LightEditorHandle>(null);
  const monaco = useMonaco(host, light, wanted);
  const removed = useRemoved(active, monaco);

  useEffect(() => {
    if (active !== undefined && diagnostics) monaco?.showDiagnostics(active, diagnostics);
  }, [monaco, active, diagnostics]);

  return (
    <div className={styles.stage}>
      <div ref={host} className={styles.host} />
      {active === undefined && (
        <div className={styles.cover}>
          <EmptyState icon={FileText} title="No files yet">
            Create a file, open a folder, or choose an example.
          </EmptyState>
        </div>
      )}
      {active !== undefined && !monaco && (
        <LightEditor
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
