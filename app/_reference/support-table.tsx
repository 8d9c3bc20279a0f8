import { EXAMPLE_PATH } from '../../lib/examples';
import { encodeLink } from '../../lib/share';
import { sitePath } from '../_site/site-path';
import { Message } from '../_ui/message';
import type { Support, SupportRow } from './page';
import styles from './support.module.css';
import { SupportMark } from './support-mark';

export function SupportTable({ subject, rows }: Omit<Support, 'kind'>) {
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th>{subject}</th>
          <th>Official parser</th>
          <th>Portable form</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <Row key={index} {...row} />
        ))}
      </tbody>
    </table>
  );
}

function describeRemedy({ remedy, isFixable }: NonNullable<SupportRow['gap']>): string {
  if (isFixable) return remedy;
  return remedy.includes('no portable form') ? 'None' : `None that a fix can write. ${remedy}`;
}

function Row({ written, example, gap }: SupportRow) {
  const link = encodeLink({ files: { [EXAMPLE_PATH]: example }, profile: 'portable' });
  return (
    <tr>
      <th scope="row">
        <a href={sitePath(`/${link}`)}>
          <Message text={written} />
        </a>
      </th>
      {gap ? (
        <>
          <td>
            <SupportMark code={gap.code} isShort />{' '}
            <Message text={gap.problem.replace(/^The official parser/, 'It')} />
          </td>
          <td>
            <Message text={describeRemedy(gap)} />
          </td>
        </>
      ) : (
        <td colSpan={2}>
          <span className={styles.accepted}>✓ accepted</span>
        </td>
      )}
    </tr>
  );
}
