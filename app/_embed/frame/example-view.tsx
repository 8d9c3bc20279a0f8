import { useEffect, useId, useRef } from 'react';
import { METRICS } from '../../_playground/editor/appearance';
import { Editor } from '../../_playground/editor/editor-pane';
import { useEngine } from '../../_playground/engine/provider';
import { useView } from '../../_playground/engine/use-view';
import { useUndoKeys } from '../../_playground/history/use-undo-keys';
import { EngineFailure } from '../../_playground/layout/engine-failure';
import { Notices } from '../../_playground/layout/notices';
import { NavigationDialogs } from '../../_playground/navigation/navigation-dialogs';
import { usePlayground } from '../../_playground/store/context';
import type { PlaygroundData } from '../../_playground/store/state';
import { classes } from '../../_ui/classes';
import type { Example } from '../example';
import type { HostMessage } from '../protocol';
import { Actions } from './actions';
import styles from './embed.module.css';
import { FileTabs } from './file-tabs';
import { FramePart, FrameRoot } from './regions';
import { Results } from './results';
import { useEditing } from './use-editing';
import { useReportedHeight } from './use-reported-height';
import { useStartCursor } from './use-start-cursor';

/** A longer file scrolls inside the editor. */
const MAX_LINES = 200;
/** Monaco's suggestions and hovers cannot leave the frame, so they need this much room in it. */
const MIN_LINES_TO_EDIT = 8;
const IDLE_CHECK_MS = 2_000;

function countLines({ files, active }: PlaygroundData): number {
  return (files[active ?? ''] ?? '').split(/\r\n?|\n/, MAX_LINES + 1).length;
}

/** With embed.js in the page and no fixed height, the content sets the frame's height; otherwise it fills the frame. */
export function ExampleView({ example, host }: { example: Example; host: HostMessage | undefined }) {
  const isHosted = host !== undefined;
  const isFromBlock = host?.focusCount !== undefined;
  const lines = usePlayground(countLines);
  const counts = useView('counts', []);
  const editing = useEditing(isFromBlock && !example.readOnly);
  const hasCursor = useStartCursor(example, host?.focusCount);
  useStopIdleWorker();
  const editorId = useId();
  const root = useRef<HTMLDivElement>(null);
  useUndoKeys(root);
  // The height is reported only after the first results, so that the host page shifts just once.
  useReportedHeight(root, isHosted && hasCursor && Boolean(counts.value ?? counts.error), example.height);

  const fits = isHosted && example.height === undefined;
  const room = Math.min(Math.max(lines, editing.hasBegun ? MIN_LINES_TO_EDIT : 1), MAX_LINES);
  const editorHeight = room * METRICS.lineHeight + 2 * METRICS.paddingTop;
  return (
    <FrameRoot ref={root} className={classes(styles.embed, fits && styles.fitting)}>
      <div className={styles.bar}>
        <FileTabs controls={editorId} />
        <Actions original={example.tree} canClose={isFromBlock} />
      </div>
      <FramePart
        id={editorId}
        aria-label="Editor"
        className={classes(styles.editor, fits && lines <= MAX_LINES && styles.whole)}
        style={{ flexBasis: editorHeight }}
        {...editing.listeners}
      >
        <Editor staysLight={!editing.hasBegun} />
      </FramePart>
      <EngineFailure />
      <Results counts={counts.value} />
      <NavigationDialogs />
      <Notices variant="list" />
    </FrameRoot>
  );
}

/** A page may hold dozens of examples, so only the one in use keeps its worker. The next request restarts it. */
function useStopIdleWorker(): void {
  const engine = useEngine();
  useEffect(() => {
    const timer = setInterval(() => {
      if (!document.hasFocus() && !document.querySelector('html:hover')) engine.stopIfIdle();
    }, IDLE_CHECK_MS);
    return () => clearInterval(timer);
  }, [engine]);
}
