import { CornerDownRight } from 'lucide-react';
import { errorRoute } from '../../../../lib/core';
import type { ProblemRow } from '../../../../lib/views';
import { sitePath } from '../../../_site/site-path';
import { Message } from '../../../_ui/message';
import { SeverityIcon } from '../../../_ui/severities';
import { usePlayground } from '../../store/context';
import { FixMenu } from './fix-controls';
import styles from './problems.module.css';

/** The content of a row. Tab stops at the controls of the active row only. */
export function Problem({ row, isActive, onFix }: { row: ProblemRow; isActive: boolean; onFix(): void }) {
  const readOnly = usePlayground((state) => state.options.readOnly);
  const { message, file, line, column } = row.problem ?? row.place;
  const place = (
    <span className={styles.place}>
      {file}:{line}:{column}
    </span>
  );
  if (!row.problem) {
    return (
      <>
        <CornerDownRight aria-hidden />
        <div>
          <span className="visually-hidden">related: </span>
          <Message text={message} /> {place}
        </div>
      </>
    );
  }

  const { problem, choices } = row;
  const tabIndex = isActive ? 0 : -1;
  return (
    <>
      <SeverityIcon severity={problem.severity} />
      <div className={styles.problem}>
        <div>
          <span className="visually-hidden">{problem.severity}: </span>
          <Message text={message} />{' '}
        </div>
        {!readOnly && choices.length > 0 && (
          <FixMenu choices={choices} tabIndex={tabIndex} onChosen={onFix} />
        )}{' '}
        <div className={styles.facts}>
          {place} <span>{problem.category}</span>{' '}
          <a
            href={sitePath(errorRoute(problem.code))}
            target="_blank"
            rel="noreferrer"
            title="Read about this problem, in a new tab"
            tabIndex={tabIndex}
          >
            {problem.code}
          </a>
        </div>
      </div>
    </>
  );
}
