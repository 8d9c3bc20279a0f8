import { type RefObject, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { useEngine } from '../engine/provider';
import { usePlaygroundStore } from '../store/context';
import type { MountedEditor } from './monaco/mount';

// Monaco cannot be used by touch alone.
const TOUCH_ONLY = '(hover: none) and (pointer: coarse)';

export interface LightEditorHandle {
  /** Resolves when no input method is in the middle of a word. */
  settled(): Promise<void>;
  /** Reports its selection to the store, and says what else Monaco must take over. */
  handOver(): { focused: boolean; scrollTop: number; scrollLeft: number };
}

/** Loads Monaco once it is `wanted`. It takes over within one task, so no keystroke falls between the editors. */
export function useMonaco(
  host: RefObject<HTMLElement | null>,
  light: RefObject<LightEditorHandle | null>,
  wanted: boolean,
): MountedEditor | undefined {
  const store = usePlaygroundStore();
  const engine = useEngine();
  const [mounted, setMounted] = useState<MountedEditor>();

  useEffect(() => {
    if (!wanted || matchMedia(TOUCH_ONLY).matches) return;
    let cancelled = false;
    let editor: MountedEditor | undefined;

    async function takeOver(): Promise<void> {
      const { mountEditor } = await import('./monaco/mount');
      await light.current?.settled();
      if (cancelled || !host.current) return;
      const left = light.current?.handOver();
      editor = mountEditor(host.current, store, engine);
      flushSync(() => setMounted(editor));
      if (left) editor.view.setScrollPosition(left);
      if (left?.focused) editor.view.focus();
    }

    takeOver().catch(() => {
      const message = 'The full editor could not be loaded. You can keep working in this plain one.';
      store.getState().notify({ tone: 'warning', message });
    });
    return () => {
      cancelled = true;
      editor?.dispose();
      setMounted(undefined);
    };
  }, [store, engine, host, light, wanted]);

  return mounted;
}
