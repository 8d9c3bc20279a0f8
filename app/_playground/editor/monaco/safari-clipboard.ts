// @ts-expect-error: Monaco has no types for its services.
import { BrowserClipboardService } from 'monaco-editor/platform/clipboard/browser/clipboardService';

// In Safari, Monaco starts a copy at every key and click in case a command wants one later. That cancels a copy of
// Share's that is under way, and logs an error when Share cancels Monaco's. Our commands copy at once, and need none.
BrowserClipboardService.prototype.installWebKitWriteTextWorkaround = () => {};
