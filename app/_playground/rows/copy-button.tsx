import { Copy } from 'lucide-react';
import { Button } from '../../_ui/button';
import { copyText } from '../../_ui/clipboard';
import { usePlayground } from '../store/context';

/** Copies the whole of something that is on screen only in part. */
export function CopyButton({ what, getText }: { what: string; getText(): Promise<string> }) {
  const notify = usePlayground((state) => state.notify);
  async function copy(): Promise<void> {
    try {
      const text = getText();
      const [copied] = await Promise.all([copyText(text), text]);
      if (!copied) throw new Error('The browser refused access to the clipboard.');
      notify({ tone: 'success', message: `Copied ${what} as JSON.` });
    } catch (error) {
      notify({
        tone: 'error',
        message: `Nothing was copied. ${error instanceof Error ? error.message : error}`,
      });
    }
  }
  return (
    <Button size="small" icon={Copy} title={`Copy ${what} as JSON`} onClick={copy}>
      Copy
    </Button>
  );
}
