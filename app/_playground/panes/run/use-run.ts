import { useState } from 'react';
import type { PlayedRun, RunTarget } from '../../../../lib/views';
import { useView } from '../../engine/use-view';
import { useList, usePick, useText } from '../../store/inputs';

/** A large run keeps the worker busy for longer than a key takes, so it waits for a pause in typing. */
const PAUSE_MS = 150;

/** The run that the tree's inputs choose. While an edit prevents it, the last one that played stays, as stale. */
export function useRun() {
  const [workflow, setWorkflow] = usePick('run.workflow');
  const [task, setTask] = usePick('run.task');
  const [project, setProject] = useText('run.project');
  const [fail, setFail] = useList('run.fail');
  let target: RunTarget | undefined = project ? { kind: 'project' } : undefined;
  if (task !== undefined) target = { kind: 'task', id: task };
  if (workflow !== undefined) target = { kind: 'workflow', id: workflow };

  const { value, args, error, isBehind } = useView('run', [{ target, fail }], PAUSE_MS);
  const question = JSON.stringify(args?.[0].target ?? null);
  const [last, setLast] = useState<{ question: string; run: PlayedRun }>();
  if (value?.run && !value.obstacle && value.run !== last?.run) setLast({ question, run: value.run });
  const stale = value?.obstacle && last?.question === question ? last.run : undefined;

  function choose(next: RunTarget): void {
    setWorkflow(next.kind === 'workflow' ? next.id : undefined);
    setTask(next.kind === 'task' ? next.id : undefined);
    setProject(next.kind === 'project' ? 'yes' : '');
  }
  const run = stale ?? value?.run;
  return {
    run,
    target: run?.target ?? target,
    obstacle: value?.obstacle,
    isStale: !!stale,
    isBehind,
    question,
    error,
    choose,
    fail,
    setFail,
  };
}
