import { ChevronRight } from 'lucide-react';
import { Fragment, memo, type ReactNode, useRef } from 'react';
import type { Case } from '../../lib/compliance';
import { plainMessage } from '../../lib/core';
import { type Cell, type Column, getCell } from './columns';
import styles from './matrix.module.css';
import { MatrixTable, useReveal } from './matrix-table';
import { STATUS_TITLES, StatusMark } from './status-mark';
import type { Navigate } from './use-page-state';

interface CaseMatrixProps {
  cases: readonly Case[];
  columns: readonly Column[];
  /** The name of the open case. */
  open: string;
  renderDetails(item: Case): ReactNode;
  navigate: Navigate;
}

export function CaseMatrix({ cases, columns, open, renderDetails, navigate }: CaseMatrixProps) {
  return (
    <MatrixTable label="Cases" subject="Case" columns={columns}>
      <tbody>
        {cases.map((item) => (
          <Fragment key={item.name}>
            <CaseRow
              item={item}
              cells={columns.map((column) => getCell(column, item.name))}
              isOpen={item.name === open}
              navigate={navigate}
            />
            {item.name === open && (
              <tr className={styles.details}>
                <td colSpan={columns.length + 1}>{renderDetails(item)}</td>
              </tr>
            )}
          </Fragment>
        ))}
      </tbody>
    </MatrixTable>
  );
}

interface CaseRowProps {
  item: Case;
  cells: readonly Cell[];
  isOpen: boolean;
  navigate: Navigate;
}

const CaseRow = memo(function CaseRow({ item, cells, isOpen, navigate }: CaseRowProps) {
  const row = useRef<HTMLTableRowElement>(null);
  useReveal(row, isOpen);
  return (
    // A click anywhere in the row opens the case. The button's own click, by key or pointer, bubbles up to here.
    <tr ref={row} className={styles.case} onClick={() => navigate({ case: isOpen ? '' : item.name })}>
      <th scope="row">
        <button type="button" aria-expanded={isOpen}>
          <ChevronRight aria-hidden />
          <code>{item.name}</code> {item.ruling && <span className={styles.badge}>ruling</span>}{' '}
          <span className={styles.expectation}>
            {item.kind === 'valid' ? 'Valid' : item.expected?.category}
          </span>
        </button>
      </th>
      {cells.map(({ status, cause }, index) => (
        <td
          key={index}
          title={cause ? plainMessage(cause) : status === 'outdated' ? STATUS_TITLES[status] : undefined}
        >
          <StatusMark status={status} />
        </td>
      ))}
    </tr>
  );
}, isSameRow);

function isSameRow(a: CaseRowProps, b: CaseRowProps): boolean {
  return (
    a.item === b.item &&
    a.isOpen === b.isOpen &&
    a.navigate === b.navigate &&
    a.cells.length === b.cells.length &&
    a.cells.every((cell, index) => cell === b.cells[index])
  );
}
