import { digestOf } from './digest.mjs';

// Nothing limits who may frame a page: /embed/ is there to be framed, and a <meta> cannot say so anyway.
const DIRECTIVES = [
  "default-src 'none'",
  // Monaco writes <style> elements, and React writes `style` attributes.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "frame-src 'self'",
  "base-uri 'none'",
  "form-action 'self'",
];

/** The charset must stay in the first kilobyte, and a policy governs only what follows it. */
const OPENING =
  /^(<!DOCTYPE html><html[^>]*><head><meta charSet="utf-8"\/>)(<meta http-equiv="Content-Security-Policy"[^>]*>)?/;

/** A page that Next wrote, with a Content-Security-Policy that lets its own inline scripts run and no others. */
export function withPolicy(html) {
  if (!OPENING.test(html))
    throw new Error(`No place for a policy in a page that starts ${html.slice(0, 120)}`);
  const scripts = [...html.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].flatMap(([, text]) => text || []);
  // A browser hashes the text as parsed, and its parser normalises line ends.
  const hashes = new Set(scripts.map((text) => `'${digestOf(text.replace(/\r\n?/g, '\n'))}'`));
  const policy = [...DIRECTIVES, ["script-src 'self'", ...hashes].join(' ')].join('; ');
  return html.replace(OPENING, `$1<meta http-equiv="Content-Security-Policy" content="${policy}"/>`);
}
