import { SiteLinks } from '../../_site/site-links';
import { ThemeMenu } from '../../_ui/theme-menu';
import { Drafts } from '../drafts/drafts';
import type { Example } from '../examples/example';
import { ExamplesMenu } from '../examples/examples-menu';
import { ReportButton } from '../sharing/report-button';
import { ShareButton } from '../sharing/share-button';
import styles from './toolbar.module.css';

export function Toolbar({ examples }: { examples: readonly Example[] }) {
  return (
    <header className={styles.toolbar}>
      <h1 className={styles.brand}>
        <span>
          ALP <span className={styles.product}>Playground</span>
        </span>
      </h1>
      <ExamplesMenu examples={examples} />
      <Drafts />
      <SiteLinks sections={['learn', 'reference']} />
      <div className={styles.end}>
        <ThemeMenu />
        <ReportButton />
        <ShareButton />
      </div>
    </header>
  );
}
