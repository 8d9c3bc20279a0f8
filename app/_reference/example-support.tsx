import { Fragment } from 'react';
import { CODE_TITLES } from '../../lib/core';
import { Message } from '../_ui/message';
import styles from './live-example.module.css';
import type { Example } from './page';
import { listPortableCodes } from './portable-codes';
import { SupportMark } from './support-mark';

/** Says what in an example the official tools reject or misread. It stays when the example becomes live. */
export function ExampleSupport({ example }: { example: Example }) {
  const codes = listPortableCodes(example);
  if (codes.length === 0) return null;
  return (
    <p className={styles.support}>
      {codes.map((code, index) => (
        <Fragment key={code}>
          {index > 0 && <br />}
          <SupportMark code={code} /> this example. <Message text={`${CODE_TITLES[code]}.`} />
        </Fragment>
      ))}
    </p>
  );
}
