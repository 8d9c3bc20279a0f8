import type { Metadata } from 'next';
import { LazyRunner } from '../_compliance/lazy-runner';
import styles from '../_compliance/page.module.css';
import { Prose } from '../_site/prose';
import { SiteFrame } from '../_site/site-frame';

export const metadata: Metadata = {
  title: 'Compliance suite',
  description:
    'Valid and invalid ALP with expected results, run in your browser, and a harness for any parser.',
};

export default function Page() {
  return (
    <SiteFrame section="compliance" layout="wide">
      <div className={styles.page}>
        <Prose>
          <h1>Compliance suite</h1>
          <p>
            Each case is a small input, with the objects or the error that a parser must give. To add your
            parser, run{' '}
            <code>
              <span className={styles.word}>alp-test-harness</span>{' '}
              <span className={styles.word}>--executable="./my-parser"</span>{' '}
              <span className={styles.word}>--format json</span>{' '}
              <span className={styles.word}>&gt; report.json</span>
            </code>{' '}
            and drop the report here.
          </p>
          <noscript>Running the suite needs JavaScript, which is turned off.</noscript>
        </Prose>
        <LazyRunner />
      </div>
    </SiteFrame>
  );
}
