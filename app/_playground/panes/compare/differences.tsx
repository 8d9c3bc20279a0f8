import { Bug, Shrink } from 'lucide-react';
import { type ComponentProps, type KeyboardEvent, use, useEffect, useId, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Disagreement } from '../../../../lib/compliance';
import { count, printable } from '../../../../lib/core';
import { Button } from '../../../_ui/button';
import { Message } from '../../../_ui/message';
import { ToneIcon } from '../../../_ui/toast';
import type { Compared } from '../../compare/use-comparison';
import { rowAfterKey } from '../../rows/row-keys';
import { isSelecting } from '../../rows/selecting';
import { OpenDialog } from '../../sharing/page-dialogs';
import { noteSelected } from '../../sharing/subject';
import { usePlaygroundStore } from '../../store/context';
import styles from './compare.module.css';
import { splitAtChange } from './split-at-change';

const ROWS_AT_ONCE = 25;
const PAGE = 5;

/** Lists the disagreements of one comparison. Report and Shrink act on the selected one. */
export function Differences({ comparison }: { comparison: Compared }) {
  const { disagreements, hasMore, ours, observed, isLive } = comparison;
  const store = usePlaygroundStore();
  const { reveal, mark } = store.getState();
  const openDialog = use(OpenDialog);
  const id = useId();
  const [chosen, setChosen] = useState(0);
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  useEffect(() => () => mark(undefined), [mark]);
  const active = Math.min(chosen, disagreements.length - 1);
  const selected = disagreements[active];
  if (!selected) {
    return (
      <p role="status" className={styles.summary}>
        <ToneIcon tone="success" />
        {ours.verdict === 'accepts' ? 'Both give the same objects.' : 'Both report the same error.'}
      </p>
    );
  }

  function choose(index: number, jump: boolean): void {
    const disagreement = disagreements[index];
    if (!disagreement) return;
    // The row must exist before it can be scrolled to.
    flushSync(() => {
      setChosen(index);
      if (index >= shown) setShown(index + ROWS_AT_ONCE);
    });
    document.getElementById(`${id}${index}`)?.scrollIntoView({ block: 'nearest' });
    mark(undefined);
    if (disagreement.location) reveal(disagreement.location, { focus: jump });
    noteSelected(store, { name: observed.name, isLive, disagreement });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const next = rowAfterKey(event, active, disagreements.length, PAGE);
    if (next === undefined && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    choose(next ?? active, event.key === 'Enter');
  }

  const subject = { name: observed.name, isLive, disagreement: selected };
  return (
    <>
      <div className={styles.summary}>
        <strong role="status">
          {hasMore && 'The first '}
          {count(disagreements.length, 'difference')}
        </strong>
        {openDialog && isLive && (
          <Button
            size="small"
            icon={Shrink}
            title="Keep only the lines that show the selected difference"
            onClick={() => openDialog({ kind: 'shrink', target: subject })}
          >
            Shrink
          </Button>
        )}
        {openDialog && (
          <Button
            size="small"
            icon={Bug}
            title="Write a bug report that leads with the selected difference"
            onClick={() => openDialog({ kind: 'report', lead: subject })}
          >
            Report
          </Button>
        )}
      </div>
      <div
        role="listbox"
        aria-label="Differences"
        aria-activedescendant={`${id}${active}`}
        tabIndex={0}
        className={styles.list}
        onKeyDown={onKeyDown}
        onPointerLeave={() => mark(undefined)}
      >
        {disagreements.slice(0, shown).map((disagreement, index) => {
          const option: ComponentProps<'div'> = {
            role: 'option',
            'aria-selected': index === active,
            'aria-posinset': index + 1,
            'aria-setsize': disagreements.length,
            onPointerEnter: () => mark(disagreement.location),
            onClick: ({ currentTarget }) => !isSelecting(currentTarget) && choose(index, true),
          };
          return (
            <div key={index} id={`${id}${index}`} {...option}>
              <Row disagreement={disagreement} />
            </div>
          );
        })}
      </div>
      {disagreements.length > shown && (
        <Button size="small" variant="outline" className={styles.wide} onClick={() => setShown(shown * 4)}>
          Show more of {count(disagreements.length - shown, 'other')}
        </Button>
      )}
    </>
  );
}

function Row({ disagreement: { kind, summary, difference, location } }: { disagreement: Disagreement }) {
  const [expected, actual] = [difference?.expected, difference?.actual].map(
    (text) => text && printable(text),
  );
  return (
    <>
      <div className={styles.heading}>
        {difference ? (
          <code>{printable(difference.path)}</code>
        ) : (
          <span>
            {kind === 'error' ? 'Both reject, but theirs' : 'Theirs'} {printable(summary)}
          </span>
        )}{' '}
        {location && (
          <span className={styles.place}>
            {printable(location.file)}:{location.line}
          </span>
        )}
      </div>
      {difference && (
        <>
          <div className={styles.values}>
            <Value who="ours" text={expected} other={actual} />
            <Value who="theirs" text={actual} other={expected} />
          </div>
          <div className={styles.cause}>
            <Message text={printable(summary)} />
          </div>
        </>
      )}
    </>
  );
}

/** One side's value, with the part that the other side lacks marked. */
function Value({ who, text, other = '' }: { who: 'ours' | 'theirs'; text?: string; other?: string }) {
  const [before, changed, after] = splitAtChange(text ?? '', other);
  return (
    <div data-side={who}>
      <span className="visually-hidden">{who}: </span>
      {text === undefined ? (
        <i>absent</i>
      ) : (
        <code>
          {before}
          {changed && <mark>{changed}</mark>}
          {after}
        </code>
      )}{' '}
    </div>
  );
}
