import { Copy } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import {
  htmlSnippet,
  iframeSnippet,
  LinkError,
  type LinkState,
  markdownSnippet,
  mdxSnippet,
  scriptTag,
} from '../../../lib/share';
import { sitePath } from '../../_site/site-path';
import { Button } from '../../_ui/button';
import { copyText } from '../../_ui/clipboard';
import { Dialog, DialogActions } from '../../_ui/dialog';
import { Tabs } from '../../_ui/tabs';
import { usePlayground } from '../store/context';
import { useOption } from '../store/inputs';
import type { DialogControls } from './dialog-request';
import styles from './dialogs.module.css';
import { Outcome } from './outcome';
import { SharedOutput } from './shared-output';
import { useOutgoing } from './use-outgoing';
import { Withheld } from './withheld';

const FORMS = {
  HTML: { write: htmlSnippet, use: 'For any page. One script tag serves all its examples' },
  Markdown: { write: markdownSnippet, use: 'For VitePress, MkDocs and other sites made from Markdown' },
  MDX: { write: mdxSnippet, use: 'For Docusaurus and other sites made from MDX' },
  Iframe: { write: iframeSnippet, use: 'For a page that allows no scripts. Its height is fixed' },
};
type Form = keyof typeof FORMS;
const FORM_NAMES = Object.keys(FORMS) as Form[];
const TABS = FORM_NAMES.map((id) => ({ id, label: id }));

/** Inputs need a `link` in the markup, so only the open pane's are kept, with the selection that they depend on. */
function toEmbedded({ inputs = {}, selection, ...tree }: LinkState): LinkState {
  const shown = Object.entries(inputs).filter(([name]) => name.startsWith(`${tree.pane}.`));
  return shown.length > 0 ? { ...tree, selection, inputs: Object.fromEntries(shown) } : tree;
}

function buildSnippet(form: Form, tree: LinkState, site: string): { text?: string; refusal?: string } {
  try {
    return { text: FORMS[form].write(tree, site) };
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    return { refusal: error.message };
  }
}

export function EmbedDialog({ onClose }: DialogControls) {
  // Output needs a `link` in the markup, which is hard to edit, so live parsers are recorded only to show Compare.
  const parsers = usePlayground(({ pane, options }) => (pane === 'compare' ? options.parsers : undefined));
  const { outgoing, error, isCurrent } = useOutgoing(parsers);
  const [form = 'HTML', setForm] = useOption('embed.markup', FORM_NAMES, 'forms');
  const [attempt, setAttempt] = useState<{ text?: string; copied: boolean }>();
  const field = useRef<HTMLTextAreaElement>(null);
  const site = location.origin + sitePath('/');
  const { text, refusal } = useMemo(
    () => (outgoing ? buildSnippet(form, toEmbedded(outgoing.tree), site) : {}),
    [form, outgoing, site],
  );
  const copied = attempt && attempt.text === text ? attempt.copied : undefined;

  async function copy(): Promise<void> {
    const done = await copyText(text ?? '');
    setAttempt({ text, copied: done });
    if (!done) field.current?.select();
  }

  return (
    <Dialog title="Embed in a page" onClose={onClose}>
      <div className={styles.line}>
        <Tabs<Form> label="Markup" variant="segmented" tabs={TABS} selected={form} onSelect={setForm} />
      </div>
      {refusal ? (
        <Outcome tone="error">This markup needs a link. {refusal}</Outcome>
      ) : (
        <label className={styles.label}>
          {FORMS[form].use}
          <textarea ref={field} readOnly rows={10} wrap="off" className={styles.text} value={text ?? ''} />
        </label>
      )}
      {error && <Outcome tone="error">{error.message}</Outcome>}
      {outgoing && <Withheld outgoing={outgoing} />}
      {outgoing && <SharedOutput outgoing={outgoing} />}
      {(form === 'Markdown' || form === 'MDX') && (
        <p className={styles.quiet}>
          The site's head needs <code>{scriptTag(site)}</code>
        </p>
      )}
      {copied === true && <Outcome tone="success">Copied the markup.</Outcome>}
      {copied === false && (
        <Outcome tone="warning">The browser did not allow copying. The markup is selected above.</Outcome>
      )}
      <DialogActions>
        <Button variant="primary" icon={Copy} disabled={!text || !isCurrent} onClick={copy}>
          Copy markup
        </Button>
      </DialogActions>
    </Dialog>
  );
}
