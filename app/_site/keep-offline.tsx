'use client';

import { useEffect } from 'react';
import { sitePath } from './site-path';

/** Registers the service worker, which downloads the site, once the page itself has loaded. */
export function KeepOffline() {
  useEffect(() => {
    // `next dev` writes no sw.js. The reader of a page that frames this one has not chosen to visit the site.
    if (process.env.NODE_ENV !== 'production' || parent !== window) return;
    // Plain HTTP has no service workers, and a browser may refuse storage. The site then works online only.
    const register = () => void navigator.serviceWorker?.register(sitePath('/sw.js')).catch(() => {});
    if (document.readyState === 'complete') return register();
    addEventListener('load', register);
    return () => removeEventListener('load', register);
  }, []);
  return null;
}
