import { createSheet } from './sheet';

/** The look of the badge, the Edit button and the messages. It takes nothing from the page's styles but their theme. */
export const CONTROLS_SHEET = createSheet(`
#controls{all:initial;position:absolute;left:0;bottom:0;z-index:2;display:flex;gap:4px;visibility:inherit;
font:12px/16px system-ui,sans-serif;white-space:nowrap;-webkit-user-select:none;user-select:none;
--surface:#fff;--border:#c5cad3;--text:#1c2028;--muted:#596170;--error:#c0262d;--warning:#8a5700;--info:#2757d6}
#controls.dark{color-scheme:dark;
--surface:#1f2229;--border:#414754;--text:#dfe3ea;--muted:#9ba3b2;--error:#ff8a8a;--warning:#e6b450;--info:#86aaff}
[hidden]{display:none!important}
button,#messages{box-sizing:border-box;border:1px solid var(--border);border-radius:5px;background:var(--surface);color:var(--text)}
button{position:relative;height:18px;padding:0 7px;font:inherit;cursor:pointer}
button::before{content:"";position:absolute;inset:-7px -3px -1px}
button:hover{border-color:currentColor}
button:focus-visible{outline:2px solid var(--info);outline-offset:-1px}
.error,.option{color:var(--error)}.warning{color:var(--warning)}.info{color:var(--info)}
#messages{position:fixed;inset:auto;width:max-content;max-width:min(460px,100% - 16px);margin:0;padding:2px 10px;overflow:auto;
box-shadow:0 4px 16px #0003;font-size:13px;line-height:1.45;white-space:normal;overflow-wrap:anywhere;-webkit-user-select:text;user-select:text}
p{margin:6px 0}
code{padding:0 3px;border-radius:3px;background:#8882;font:12px ui-monospace,Menlo,Consolas,monospace;white-space:pre-wrap}
small{color:var(--muted);font-size:12px}
@media print{#controls{display:none}}`);
