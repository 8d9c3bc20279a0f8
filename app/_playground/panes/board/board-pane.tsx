import { ChevronDown, SquareKanban } from 'lucide-react';
import { useState } from 'react';
import type { AegisSummary } from '../../../../lib/aegis';
import { Menu } from '../../../_ui/menu';
import { EmptyState, PaneHeader } from '../../../_ui/pane';
import { Tabs } from '../../../_ui/tabs';
import { useView } from '../../engine/use-view';
import { keptState } from '../../rows/use-kept-state';
import { ViewPlaceholder } from '../../rows/view-placeholder';
import { usePlayground } from '../../store/context';
import styles from './board.module.css';
import { MemoryView } from './memory-view';
import { OperationsBar } from './operations-bar';
import { TaskBoard } from './task-board';
import { TreeDialog } from './tree-dialog';

const VIEWS = [
  { id: 'tasks', label: 'Tasks' },
  { id: 'memory', label: 'Memory' },
] as const;

const useShown = keptState<(typeof VIEWS)[number]['id']>('tasks');

export function BoardPane() {
  const generation = usePlayground((state) => state.generation);
  return <Trees key={generation} />;
}

function Trees() {
  const readOnly = usePlayground((state) => state.options.readOnly ?? false);
  const { value: trees, error } = useView('aegis', []);
  const [tree, choose] = useShownTree(trees ?? []);
  const [shown, setShown] = useShown();
  const [isStarting, setIsStarting] = useState(false);

  if (!trees) return <ViewPlaceholder error={error} />;
  const start = !readOnly && { label: 'Start a tree', run: () => setIsStarting(true) };
  return (
    <>
      {tree ? (
        <>
          <PaneHeader actions={<TreeName tree={tree} trees={trees} onChoose={choose} />}>
            <Tabs label="Board view" variant="segmented" tabs={VIEWS} selected={shown} onSelect={setShown} />
          </PaneHeader>
          {!readOnly && <OperationsBar tree={tree} onNewTree={() => setIsStarting(true)} />}
          {shown === 'tasks' ? (
            <TaskBoard key={tree.folder} folder={tree.folder} readOnly={readOnly} />
          ) : (
            <MemoryView key={tree.folder} folder={tree.folder} />
          )}
        </>
      ) : (
        <EmptyState icon={SquareKanban} title="No Aegis tree" action={start}>
          The board shows the tasks and the memory of a <code>.context/</code> folder, where Aegis keeps what
          an assistant knows of a project.
        </EmptyState>
      )}
      {isStarting && <TreeDialog onClose={() => setIsStarting(false)} />}
    </>
  );
}

/** The tree that holds the open file, until the user chooses another. */
function useShownTree(trees: readonly AegisSummary[]): [AegisSummary | undefined, (folder: string) => void] {
  const active = usePlayground((state) => state.active);
  const holder = trees.findLast(({ folder, plan }) => active?.startsWith(folder) || active === plan)?.folder;
  const [choice, setChoice] = useState({ folder: holder, holder });
  if (holder !== undefined && holder !== choice.holder) setChoice({ folder: holder, holder });
  const tree = trees.find(({ folder }) => folder === choice.folder) ?? trees[0];
  return [tree, (folder) => setChoice({ folder, holder })];
}

function TreeName(props: {
  tree: AegisSummary;
  trees: readonly AegisSummary[];
  onChoose(folder: string): void;
}) {
  const { tree, trees, onChoose } = props;
  const items = trees.map(({ folder }) => ({
    label: folder,
    checked: folder === tree.folder,
    onSelect: () => onChoose(folder),
  }));
  return (
    <>
      {trees.length > 1 && (
        <Menu label="Trees" size="small" items={items}>
          <span className={styles.folder}>{tree.folder}</span> <ChevronDown aria-hidden />
        </Menu>
      )}
      <span className={styles.edition}>{tree.edition === 'later' ? 'Later' : 'Documented'} edition</span>
    </>
  );
}
