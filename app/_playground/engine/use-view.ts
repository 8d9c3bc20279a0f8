import { useEffect, useRef, useState } from 'react';
import type { ViewAnswer, ViewArguments, ViewName } from '../../../lib/views';
import { usePlayground, usePlaygroundStore } from '../store/context';
import { sameInput } from './client';
import { findFirstAnswer } from './first-answer';
import { followView } from './follow-view';
import { useEngine } from './provider';
import { runsInBackground } from './slow-views';

/** A view in the background waits this long after an edit, to leave the processor to the keys of a burst. */
const BACKGROUND_PAUSE_MS = 200;

export interface ViewState<Name extends ViewName> {
  /** The latest answer. It stays while the next is worked out, so that panes do not flicker. */
  value?: ViewAnswer<Name>;
  /** The arguments that `value` answers. */
  args?: ViewArguments<Name>;
  error?: Error;
  /** Set on an answer that came with the page. */
  isFirst?: boolean;
  /** Set while a view in the background has yet to follow an edit. Show it with `aria-busy`. */
  isBehind?: boolean;
}

/**
 * A view from the worker, asked again whenever the tree, a setting or the arguments change.
 * Arguments are compared as JSON. Pass null for them to ask nothing.
 * With `pauseMs`, an edit is followed only once no other has come for that long, and the worker is idle.
 */
export function useView<Name extends ViewName>(
  name: Name,
  args: ViewArguments<Name> | null,
  pauseMs?: number,
): ViewState<Name> {
  const store = usePlaygroundStore();
  const engine = useEngine();
  const [state, setState] = useState<ViewState<Name>>(
    () => (args && findFirstAnswer(store, name, args)) ?? {},
  );
  // The worker may still be downloading, so an answer from the HTML would stay beside another tree for long.
  const isOfReplacedTree = usePlayground(({ generation }) => generation > 0 && state.isFirst);
  const question = args && JSON.stringify(args);
  const latest = useRef(args);
  const refresh = useRef<() => void>(undefined);

  useEffect(() => {
    let askedState = store.getState();
    async function ask(): Promise<ViewState<Name>> {
      const asked = latest.current;
      askedState = store.getState();
      if (!asked) return {};
      return findFirstAnswer(store, name, asked) ?? { value: await engine.ask(name, ...asked), args: asked };
    }
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isPaused = false;
    // An answer that comes during a pause is for the text before the edit.
    const follower = followView(
      ask,
      (answer) => setState((last) => ({ ...answer, isBehind: isPaused && last.isBehind })),
      (error) => isPaused || setState({ error }),
    );
    // Each key also moves the cursor, which is an argument of some views.
    refresh.current = () => isPaused || follower.refresh(sameInput(askedState, store.getState()));
    function resume(): void {
      isPaused = false;
      follower.refresh();
    }
    // The worker answers nothing while it downloads a view's code, so the views that do not pause go first.
    function pause(): void {
      timer = setTimeout(() => (engine.isIdle ? resume() : pause()), pauseMs ?? BACKGROUND_PAUSE_MS);
    }
    const unsubscribe = store.subscribe((now, before) => {
      if (sameInput(now, before)) return;
      clearTimeout(timer);
      const isBehind = runsInBackground(name, now.files);
      if (isBehind) setState((last) => (last.isBehind ? last : { ...last, isBehind }));
      isPaused = now.files !== before.files && (isBehind || pauseMs !== undefined);
      if (isPaused) pause();
      else resume();
    });
    return () => {
      clearTimeout(timer);
      follower.stop();
      unsubscribe();
    };
  }, [store, engine, name, pauseMs]);

  // `question` is `args` as JSON. The other dependencies make a new follower send its first request.
  useEffect(() => {
    latest.current = args;
    // A link that opens with the page removes parts of the HTML's panes at once, and those should ask nothing.
    queueMicrotask(() => refresh.current?.());
  }, [store, engine, name, pauseMs, question]);

  return args === null || isOfReplacedTree ? {} : state;
}
