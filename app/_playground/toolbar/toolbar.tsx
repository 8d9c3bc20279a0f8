import { SiteHeader } from '../../_site/site-header';
import { Drafts } from '../drafts/drafts';
import type { Example } from '../examples/example';
import { ExamplesMenu } from '../examples/examples-menu';
import { SaveButton } from '../saving/save-button';
import { ReportButton } from '../sharing/report-button';
import { ShareButton } from '../sharing/share-button';

export function Toolbar({ examples }: { examples: readonly Example[] }) {
  return (
    <SiteHeader section="playground">
      <ExamplesMenu examples={examples} />
      <Drafts />
      <SaveButton />
      <ReportButton />
      <ShareButton />
    </SiteHeader>
  );
}
