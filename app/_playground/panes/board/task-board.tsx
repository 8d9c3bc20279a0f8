import { ChevronDown, CircleAlert } from 'lucide-react';
import { type ComponentProps, type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { type Card, type Column, TASK_STATUSES, type TaskStatus } from '../../../../lib/aegis';
import { Button } from '../../../_ui/button';
import { Menu, type MenuItem, MenuPopup } from '../../../_ui/menu';
import { Message } from '../../../_ui/message';
import { useEngine } from '../../engine/provider';
import { useView } from '../../engine/use-view';
import { ViewPlaceholder } from '../../rows/view-placeholder';
import { usePlayground, usePlaygroundStore } from '../../store/context';
import { useText } from '../../store/inputs';
import styles from './board.module.css';
import { Field, OperationDialog } from './operation-dialog';
import { perform, showFile } from './operations';
import { getCardName } from './task-card';
import { COLUMN_NAMES, TaskColumn } from './task-column';
import { useCardDrag } from './use-card-drag';

interface TaskBoardProps {
  folder: string;
  readOnly: boolean;
}

/** The four columns. The chosen card is the open file's, so the board and the editor always agree. */
export function TaskBoard({ folder, readOnly }: TaskBoardProps) {
  const store = usePlaygroundStore();
  const engine = useEngine();
  const active = usePlayground((state) => state.active);
  const { value: columns, error } = useView('aegisBoard', [folder]);
  const [refusal, setRefusal] = useState<{ text: string; card: Card }>();
  const [holding, setHolding] = useState<Card>();
  const [menuAt, setMenuAt] = useState<{ x: number; y: number }>();
  const [focusRequest, setFocusRequest] = useState<{ status: TaskStatus }>();
  const drag = useCardDrag(requestMove);

  const home = columns?.find(({ cards }) => cards.some(({ file }) => file === active));
  const chosen = home?.cards.find(({ file }) => file === active);
  const choose = ({ file }: Card): void => showFile(store, file, false);

  // Keys act on the column that has focus, so focus goes with a card that Undo takes to another.
  const board = useRef<HTMLDivElement>(null);
  const homeStatus = home?.status;
  useEffect(() => {
    if (homeStatus && board.current?.contains(document.activeElement))
      setFocusRequest({ status: homeStatus });
  }, [homeStatus]);

  async function move(card: Card, to: TaskStatus, reason?: string): Promise<{ refused?: string }> {
    const outcome = await perform(
      store,
      (now) => engine.ask('aegisMoveTask', folder, { now, file: card.file, to, reason }),
      () => ({ label: `Moved ${getCardName(card)} to ${to}` }),
    );
    if (outcome.refused !== undefined) return outcome;
    // The dialog closes first, since nothing behind it can take focus.
    setHolding(undefined);
    setFocusRequest({ status: to });
    return outcome;
  }

  async function requestMove(card: Card, to: TaskStatus): Promise<void> {
    choose(card);
    setRefusal(undefined);
    if (to === 'hold' && card.refusals.hold === null) return setHolding(card);
    const { refused } = await move(card, to);
    if (refused !== undefined) setRefusal({ text: refused, card });
  }

  function onColumnKey(event: KeyboardEvent<HTMLElement>, column: Column): void {
    const { key, ctrlKey, metaKey, altKey, currentTarget } = event;
    const card = column === home ? chosen : undefined;
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const beside = step && columns?.[columns.indexOf(column) + step];
    const to = TASK_STATUSES[Number(key) - 1];
    if (ctrlKey || metaKey || altKey) return;
    if (beside) {
      setFocusRequest({ status: beside.status });
      if (beside !== home && beside.cards[0]) choose(beside.cards[0]);
    } else if (!card && column.cards[0] && (key === 'Enter' || key === ' ')) {
      choose(column.cards[0]);
    } else if (card && key === 'Enter') {
      showFile(store, card.file, true);
    } else if (card && key === ' ' && !readOnly) {
      const box = (
        currentTarget.querySelector('[aria-selected="true"]') ?? currentTarget
      ).getBoundingClientRect();
      setMenuAt({ x: box.left, y: box.bottom + 2 });
    } else if (card && to && !readOnly) {
      void requestMove(card, to);
    } else return;
    event.preventDefault();
  }

  const cardProps = (card: Card, status: TaskStatus): ComponentProps<'div'> => ({
    onClick: () => choose(card),
    onDoubleClick: () => showFile(store, card.file, true),
    ...(!readOnly && {
      ...drag.sourceProps(card, status),
      onContextMenu(event) {
        event.preventDefault();
        choose(card);
        setMenuAt({ x: event.clientX, y: event.clientY });
      },
    }),
  });

  if (!columns) return <ViewPlaceholder error={error} />;
  const moves = TASK_STATUSES.flatMap((to, index): MenuItem[] => {
    if (!chosen || to === home?.status) return [];
    const description = chosen.refusals[to] === null ? undefined : 'Not allowed';
    const onSelect = () => void requestMove(chosen, to);
    return [{ label: COLUMN_NAMES[to], description, shortcut: String(index + 1), onSelect }];
  });
  return (
    <>
      {!readOnly && (
        <div className={styles.selection}>
          {chosen ? (
            <>
              <code>{getCardName(chosen)}</code>
              <Button size="small" onClick={() => showFile(store, chosen.file, true)}>
                Edit
              </Button>
              <Menu label="Move to" size="small" variant="outline" items={moves}>
                Move to <ChevronDown aria-hidden />
              </Menu>
            </>
          ) : (
            <span>
              {columns.some(({ cards }) => cards.length > 0)
                ? 'Drag a task, or choose it and press Space.'
                : 'No tasks yet. Make them from the plan, or with New.'}
            </span>
          )}
        </div>
      )}
      {/* Any change to the tree makes new cards, and so hides a refusal that may no longer apply. */}
      <div role="alert" className={styles.refusal}>
        {refusal && refusal.card === chosen && (
          <>
            <CircleAlert aria-hidden />
            <span>
              <Message text={refusal.text} />
            </span>
          </>
        )}
      </div>
      <div ref={board} className={styles.board}>
        <div className={styles.columns}>
          {columns.map((column) => (
            <TaskColumn
              key={column.status}
              {...column}
              chosen={active}
              focusRequest={focusRequest?.status === column.status ? focusRequest : undefined}
              target={drag.targetProps(column.status)}
              cardProps={(card) => cardProps(card, column.status)}
              onChoose={choose}
              onKeyDown={(event) => onColumnKey(event, column)}
            />
          ))}
        </div>
      </div>
      {menuAt && <MenuPopup label="Move to" items={moves} {...menuAt} onClose={() => setMenuAt(undefined)} />}
      {holding && (
        <HoldDialog
          name={getCardName(holding)}
          onSubmit={(reason) => move(holding, 'hold', reason)}
          onClose={() => setHolding(undefined)}
        />
      )}
    </>
  );
}

interface HoldDialogProps {
  name: string;
  onSubmit(reason: string): Promise<{ refused?: string }>;
  onClose(): void;
}

function HoldDialog({ name, onSubmit, onClose }: HoldDialogProps) {
  const [reason, setReason] = useText(`board.hold.${name}`, 'forms');
  const title = `Put ${name} on hold`;
  return (
    <OperationDialog
      title={title}
      action="Put on hold"
      onSubmit={() => onSubmit(reason)}
      onClear={() => setReason('')}
      onClose={onClose}
    >
      <Field label="What does it wait for?" value={reason} onText={setReason} />
    </OperationDialog>
  );
}
