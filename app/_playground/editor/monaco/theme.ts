import { editor } from 'monaco-editor/editor';
import { shownTheme } from '../../../_ui/theme';
import { TOKEN_STYLES } from '../../../_ui/token-styles';
import { ALP } from './language';
import './widgets.css';

const COLOURS = {
  focusBorder: '--accent',
  'editor.background': '--surface',
  'editor.foreground': '--text',
  'editor.selectionBackground': '--selection',
  'editor.inactiveSelectionBackground': '--accent-soft',
  'editor.lineHighlightBorder': '--surface-hover',
  'editorCursor.foreground': '--text',
  'editorLineNumber.foreground': '--syntax-comment',
  'editorLineNumber.activeForeground': '--text',
  'editorIndentGuide.background1': '--border',
  'editorIndentGuide.activeBackground1': '--border-strong',
  'editorError.foreground': '--error',
  'editorWarning.foreground': '--warning',
  'editorInfo.foreground': '--info',
  'editorOverviewRuler.errorForeground': '--error',
  'editorOverviewRuler.warningForeground': '--warning',
  'editorOverviewRuler.infoForeground': '--info',
  'editorWidget.background': '--surface-raised',
  'editorWidget.border': '--border-strong',
  'editorSuggestWidget.selectedBackground': '--accent-soft',
  'editorSuggestWidget.selectedForeground': '--text',
  'editorSuggestWidget.selectedIconForeground': '--text',
  'editorSuggestWidget.highlightForeground': '--accent',
  'editorSuggestWidget.focusHighlightForeground': '--accent',
  'editorSuggestWidgetStatus.foreground': '--text-muted',
  'editor.snippetTabstopHighlightBackground': '--accent-soft',
  'editorLightBulb.foreground': '--warning',
  'list.hoverBackground': '--accent-soft',
  'textLink.foreground': '--accent',
  'input.background': '--surface',
  'input.border': '--border-strong',
  'menu.foreground': '--text',
  'menu.background': '--surface-raised',
};

/** Gives Monaco the page's colours as they are now. It takes only hex, so each variable is resolved first. */
export function applyTheme(): void {
  const probe = document.body.appendChild(document.createElement('span'));
  const hex = (variable: string): string => {
    probe.style.color = `var(${variable})`;
    const channels = getComputedStyle(probe).color.match(/\d+/g)?.slice(0, 3) ?? [];
    return `#${channels.map((channel) => Number(channel).toString(16).padStart(2, '0')).join('')}`;
  };
  editor.defineTheme(ALP, {
    base: shownTheme() === 'dark' ? 'vs-dark' : 'vs',
    inherit: true,
    rules: Object.entries(TOKEN_STYLES).map(([kind, { variable, bold }]) => ({
      token: `${kind}.${ALP}`,
      foreground: hex(variable),
      fontStyle: bold ? 'bold' : '',
    })),
    colors: {
      ...Object.fromEntries(Object.entries(COLOURS).map(([name, variable]) => [name, hex(variable)])),
      // The slider is translucent, because problem markers lie under it.
      'scrollbarSlider.background': `${hex('--border-strong')}70`,
    },
  });
  editor.setTheme(ALP);
  probe.remove();
}
