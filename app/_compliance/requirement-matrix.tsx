import { useRef } from 'react';
import { cached, count } from '../../lib/core';
import { Message } from '../_ui/message';
import { type Column, computeScore, describeScore, getCell } from './columns';
import styles from './matrix.module.css';
import { MatrixTable, useReveal } from './matrix-table';
import type { PageState } from './page-state';
import { COVERAGE_TITLES, getCoverage, judgeRequirement, type Requirement, splitSpec } from './requirements';
import { RulingLink, StateLink } from './state-link';
import { StatusMark } from './status-mark';
import type { Navigate } from './use-page-state';

interface RequirementMatrixProps {
  requirements: readonly Requirement[];
  columns: readonly Column[];
  state: PageState;
  navigate: Navigate;
}

/** The specification's requirements by chapter, each with its cases and how each parser does on them. */
export function RequirementMatrix({ requirements, ...shared }: RequirementMatrixProps) {
  const chapters = new Map<string, Requirement[]>();
  for (const item of requirements) cached(chapters, splitSpec(item).chapter, () => []).push(item);
  return (
    <MatrixTable label="Requirements" subject="Requirement" columns={shared.columns}>
      <tbody>
        <TotalsRow title="All chapters" requirements={requirements} columns={shared.columns} />
      </tbody>
      {Array.from(chapters, ([chapter, members]) => (
        <tbody key={chapter}>
          <TotalsRow title={chapter} requirements={members} columns={shared.columns} />
          {members.map((item) => (
            <RequirementRow key={item.id} item={item} {...shared} />
          ))}
        </tbody>
      ))}
    </MatrixTable>
  );
}

function TotalsRow(props: Pick<RequirementMatrixProps, 'requirements' | 'columns'> & { title: string }) {
  const { title, requirements, columns } = props;
  const totals = Object.entries(COVERAGE_TITLES).flatMap(([coverage, label]) => {
    const { length } = requirements.filter((item) => getCoverage(item) === coverage);
    return length > 0 ? `${length} ${label.toLowerCase()}` : [];
  });
  const testable = requirements.filter(({ cases }) => cases.length > 0);
  return (
    <tr className={styles.totals}>
      <th scope="row">
        <h2>{title}</h2> {count(requirements.length, 'requirement')}: {totals.join(', ')}
      </th>
      {columns.map((column) => {
        const { exact, differing, run } = computeScore(
          testable.map((item) => judgeRequirement(item, column)),
        );
        return (
          <td key={column.id}>
            {run > 0 && (
              <>
                <strong>{exact}</strong>/{run}
                <span className="visually-hidden"> met exactly</span>
                {differing > 0 && (
                  <small title={`${differing} more met with differences`}>
                    {' '}
                    +{differing}
                    <span className="visually-hidden"> with differences</span>
                  </small>
                )}
              </>
            )}
          </td>
        );
      })}
    </tr>
  );
}

function RequirementRow(props: Omit<RequirementMatrixProps, 'requirements'> & { item: Requirement }) {
  const { item, columns, state, navigate } = props;
  const { level, summary, cases, reason, ruling } = item;
  const isCurrent = item.id === state.requirement;
  const chosen = columns.find(({ id }) => id === state.parser);
  const row = useRef<HTMLTableRowElement>(null);
  useReveal(row, isCurrent);
  return (
    <>
      <tr ref={row} className={styles.requirement} aria-current={isCurrent || undefined}>
        <th scope="row" tabIndex={-1}>
          <span className={styles.section}>{splitSpec(item).section}</span>{' '}
          <span className={styles.badge}>{level}</span> <Message text={summary} />
        </th>
        {columns.map((column) => {
          if (cases.length === 0) return <td key={column.id} />;
          const { status, score } = judgeRequirement(item, column);
          return (
            <td key={column.id}>
              <StatusMark status={status} />
              {(status === 'fails' || status === 'differs') && (
                <small title={describeScore(score, cases.length)}>
                  {score.exact}/{cases.length}
                  {score.differing > 0 && ` +${score.differing}`}
                </small>
              )}
            </td>
          );
        })}
      </tr>
      {/* These have a row of their own, so that a screen reader does not repeat them for each parser. */}
      <tr className={styles.evidence}>
        <td colSpan={columns.length + 1}>
          {(reason || ruling) && (
            <p>
              {reason && (
                <>
                  <strong>{COVERAGE_TITLES[getCoverage(item)]}.</strong> <Message text={reason} />{' '}
                </>
              )}
              {ruling && <RulingLink anchor={ruling}>Our ruling</RulingLink>}
            </p>
          )}
          {cases.length > 0 && (
            <ul>
              {cases.map((name) => (
                <li key={name}>
                  {chosen && <StatusMark status={getCell(chosen, name).status} />}
                  <StateLink to={{ case: name, parser: state.parser }} navigate={navigate}>
                    {name}
                  </StateLink>
                </li>
              ))}
            </ul>
          )}
        </td>
      </tr>
    </>
  );
}
