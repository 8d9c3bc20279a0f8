import { type ComponentType, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { usePlayground } from '../store/context';
import type { PlainEditorProps } from './editor-props';
import { LightEditor } from './light/light-editor';
import { loadLongEditor } from './load-long-editor';
import type { LongEditorProps } from './long/long-editor';
import { isLongText } from './long-text';

/** The light editor, until its text is too long for it and the long editor takes over. Give it a new key for each file. */
export function PlainEditor(props: PlainEditorProps) {
  const { file, ref } = props;
  const isLong = usePlayground((state) => isLongText(state.files[file] ?? ''));
  const [long, setLong] = useState<{ Editor: ComponentType<LongEditorProps>; takesFocus: boolean }>();
  const [hasFailed, setHasFailed] = useState(false);

  useEffect(() => {
    if (!isLong || long) return;
    let cancelled = false;
    loadLongEditor().then(
      async ({ LongEditor }) => {
        await ref.current?.settled();
        if (cancelled) return;
        const takesFocus = ref.current?.handOver().focused ?? false;
        // It takes over within one task, so that no keystroke is lost.
        flushSync(() => setLong({ Editor: LongEditor, takesFocus }));
      },
      // The light editor is slow on a long text, but it works.
      () => setHasFailed(true),
    );
    return () => {
      cancelled = true;
    };
  }, [isLong, long, ref]);

  if (long) return <long.Editor {...props} takesFocus={long.takesFocus} />;
  return <LightEditor {...props} canHandOver={!hasFailed} />;
}
