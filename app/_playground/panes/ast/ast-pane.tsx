import { ChevronsDownUp, ChevronsUpDown, FileQuestionMark, ListTree } from 'lucide-react';
import { Suspense, useState } from 'react';
import { onDemand } from '../../../../lib/core';
import { ALL_CLOSED, ALL_OPEN, type Folds } from '../../../../lib/views';
import { IconButton } from '../../../_ui/button';
import { lazyComponent } from '../../../_ui/lazy-component';
import { EmptyState, PaneHeader } from '../../../_ui/pane';
import { Tabs } from '../../../_ui/tabs';
import { useEngine } from '../../engine/provider';
import { useView } from '../../engine/use-view';
import { CopyButton } from '../../rows/copy-button';
import { INITIAL_ROW_RANGE } from '../../rows/row-geometry';
import { useCursorRow } from '../../rows/use-cursor-row';
import { keptState } from '../../rows/use-kept-state';
import { ViewPlaceholder } from '../../rows/view-placeholder';
import { usePlayground } from '../../store/context';
import { AstTree, type AstTreeProps } from './ast-tree';

const loadJsonView = onDemand(() => import('../../rows/json-view'));
const JsonView = lazyComponent(loadJsonView, (module) => module.JsonView);

type Mode = 'tree' | 'json';

const MODES = [
  { id: 'tree', label: 'Tree' },
  { id: 'json', label: 'JSON' },
] as const;

const useMode = keptState<Mode>('tree');
const useFolds = keptState<Folds>(ALL_OPEN);

export function AstPane() {
  const engine = useEngine();
  const file = usePlayground((state) => state.active);
  const generation = usePlayground((state) => state.generation);
  const [mode, setMode] = useMode();
  const key = `${generation} ${file}`;
  const [folds, setFolds] = useFolds(key);
  const cursor = useCursorRow();
  if (file === undefined) return <EmptyState icon={ListTree} title="No file is open" />;

  function foldAll(all: Folds): void {
    setFolds(all);
    cursor.hold(0);
  }

  const collapseAll = (): void => foldAll(ALL_CLOSED);
  const expandAll = (): void => foldAll(ALL_OPEN);
  const actions = (
    <>
      {mode === 'tree' && (
        <>
          <IconButton size="small" icon={ChevronsDownUp} label="Collapse all" onClick={collapseAll} />
          <IconButton size="small" icon={ChevronsUpDown} label="Expand all" onClick={expandAll} />
        </>
      )}
      <CopyButton what="the syntax tree" getText={() => engine.ask('astJsonText', file)} />
    </>
  );
  const show = (next: Mode): void => {
    setMode(next);
    cursor.release();
  };
  return (
    <>
      <PaneHeader actions={actions}>
        <Tabs label="AST view" variant="segmented" tabs={MODES} selected={mode} onSelect={show} />
      </PaneHeader>
      {mode === 'tree' ? (
        <TreeMode key={key} file={file} cursor={cursor} folds={folds} onFolds={setFolds} />
      ) : (
        <JsonMode key={key} file={file} cursor={cursor} />
      )}
    </>
  );
}

function TreeMode(props: Pick<AstTreeProps, 'file' | 'cursor' | 'folds' | 'onFolds'>) {
  const { file, cursor, folds } = props;
  const [rowRange, setRowRange] = useState(INITIAL_ROW_RANGE);
  const view = useView('astRows', [file, { ...rowRange, folds, reveal: cursor.reveal }]);
  if (!view.args) return <ViewPlaceholder error={view.error} />;
  if (!view.value) return <NoSyntax />;
  const isStale = JSON.stringify(view.args[1].folds) !== JSON.stringify(folds);
  if (view.value.total > 0)
    return <AstTree {...props} isStale={isStale} window={view.value} onRowRange={setRowRange} />;
  return (
    <EmptyState icon={ListTree} title="Nothing to parse yet">
      {file.endsWith('.alp') ? (
        <>
          Start a block, such as <code>@task</code>, and its nodes appear here.
        </>
      ) : (
        'Front matter, headings and list items appear here.'
      )}
    </EmptyState>
  );
}

function JsonMode({ file, cursor }: Pick<AstTreeProps, 'file' | 'cursor'>) {
  const [rowRange, setRowRange] = useState(INITIAL_ROW_RANGE);
  const view = useView('astJsonRows', [file, { ...rowRange, reveal: cursor.reveal }]);
  if (!view.args) return <ViewPlaceholder error={view.error} />;
  if (!view.value) return <NoSyntax />;
  return (
    <Suspense>
      <JsonView
        label="Syntax tree as JSON"
        window={view.value}
        isBehind={view.isBehind}
        cursor={cursor}
        onRowRange={setRowRange}
      />
    </Suspense>
  );
}

function NoSyntax() {
  return (
    <EmptyState icon={FileQuestionMark} title="No syntax tree">
      Only ALP files, and Markdown in an Aegis tree, have one.
    </EmptyState>
  );
}
