import { ChevronDown, ChevronRight, X } from 'lucide-react';
import { useState } from 'react';
import type { Case } from '../../lib/compliance';
import { count, plainMessage } from '../../lib/core';
import { IconButton } from '../_ui/button';
import { classes } from '../_ui/classes';
import { Message } from '../_ui/message';
import { ToneIcon } from '../_ui/toast';
import {
  type Column,
  computeScore,
  countCauses,
  describeScore,
  ENGINE_ID,
  getCell,
  type Score,
} from './columns';
import { AREA_TITLES } from './filter';
import type { PageState } from './page-state';
import styles from './parsers.module.css';

const MAX_CAUSES = 3;

type SummaryFilter = Pick<PageState, 'parser' | 'area' | 'cause'>;
const NO_FILTER: SummaryFilter = { parser: '', area: '', cause: '' };

interface ParserSummaryProps {
  column: Column;
  cases: readonly Case[];
  state: PageState;
  /** Set for a report that the user added. */
  added?: { file: string; remove(): void };
  onFilter(filter: SummaryFilter): void;
}

/** Names the summaries' columns. It is only for the eye, since each button has a full label. */
export function SummaryHeadings() {
  return (
    <li aria-hidden className={styles.headings}>
      <span>Parser</span>
      <div className={styles.areas}>
        {Array.from(AREA_TITLES.keys(), (area) => (
          <span key={area}>{area}</span>
        ))}
      </div>
    </li>
  );
}

/** One parser's totals in a row, which unfolds to its note and causes. Each total is a button that shows its cases. */
export function ParserSummary({ column, cases, state, added, onFilter }: ParserSummaryProps) {
  const { id, title, parser, note } = column;
  const getScore = (items: readonly Case[]) => computeScore(items.map(({ name }) => getCell(column, name)));
  const score = getScore(cases);
  const causes = countCauses(column).slice(0, MAX_CAUSES);
  const isEngine = id === ENGINE_ID;
  const [isExpanded, setExpanded] = useState(false);

  function toggle(changes: Partial<SummaryFilter>) {
    // Our engine is shown beside every parser, so its areas choose none.
    const filter = { ...NO_FILTER, parser: isEngine && changes.area ? '' : id, ...changes };
    const isOn = filter.parser === state.parser && filter.area === state.area && filter.cause === state.cause;
    return { 'aria-pressed': isOn, onClick: () => onFilter(isOn ? NO_FILTER : filter) };
  }

  return (
    <li aria-label={title} className={classes(styles.parser, !isExpanded && styles.collapsed)}>
      <div className={styles.name}>
        <IconButton
          icon={isExpanded ? ChevronDown : ChevronRight}
          label={`Details of ${title}`}
          aria-expanded={isExpanded}
          onClick={() => setExpanded(!isExpanded)}
        />
        <button type="button" {...toggle({})}>
          <span className={styles.title}>
            <strong>{title}</strong> <small>{parser.version}</small>
          </span>{' '}
          <span>
            <strong>{score.exact}</strong> of {score.run} passed exactly
            {score.differing > 0 && <small> +{score.differing} with differences</small>}
          </span>
          <Bar {...score} />
        </button>
        {added && <IconButton icon={X} size="small" label={`Remove ${title}`} onClick={added.remove} />}
      </div>
      <div className={styles.areas}>
        {Array.from(AREA_TITLES, ([area, areaTitle]) => {
          const part = getScore(cases.filter((item) => item.area === area));
          const label = `${areaTitle}: ${describeScore(part, part.run)}`;
          return (
            <button key={area} type="button" aria-label={label} title={label} {...toggle({ area })}>
              <small className={styles.areaName}>{area}</small>
              <span>
                {part.exact}/{part.run}
                {part.differing > 0 && <small> +{part.differing}</small>}
              </span>
              <Bar {...part} />
            </button>
          );
        })}
      </div>
      {!isEngine &&
        listCaveats(column, score).map((caveat) => (
          <p key={caveat} className={styles.caveat}>
            <ToneIcon tone="warning" />
            {caveat}
          </p>
        ))}
      <p className={styles.note}>
        {isEngine && 'Run just now, in this browser. '}
        {added && `From ${added.file}, in this tab only. `}
        {column.strict && 'Strict: a difference counts as a failure. '}
        {note && <Message text={note} />}
      </p>
      {causes.length > 0 && (
        <ol aria-label="Largest causes" className={styles.causes}>
          {causes.map(([cause, total]) => (
            <li key={cause}>
              <button type="button" title={plainMessage(cause)} {...toggle({ cause })}>
                <strong>{total}</strong>{' '}
                <span>
                  <Message text={cause} />
                </span>
              </button>
            </li>
          ))}
        </ol>
      )}
    </li>
  );
}

function listCaveats({ unknown, hasDigests }: Column, { outdated, notRun }: Score): string[] {
  return [
    outdated > 0 && `Out of date, and not counted: ${count(outdated, 'case')} changed since this report.`,
    notRun > 0 && `Not run on ${count(notRun, 'case')}.`,
    unknown > 0 && `This suite lacks ${unknown.toLocaleString('en-US')} of the report’s cases.`,
    !hasDigests && 'The report does not say which form of each case it ran, so it may be out of date.',
  ].filter((caveat) => caveat !== false);
}

function Bar({ run, exact, differing }: Score) {
  return (
    <span aria-hidden className={styles.bar}>
      <i style={{ flexGrow: exact }} />
      <i style={{ flexGrow: differing }} />
      <i style={{ flexGrow: run - exact - differing }} />
    </span>
  );
}
