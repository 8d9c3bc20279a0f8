import { useEffect, useState } from 'react';
import { type FrameMessage, type HostMessage, readWrittenOptions, type WrittenExample } from '../protocol';

/** Any page may embed an example, so these messages hold nothing that a reader has typed. */
export function postToHost(message: FrameMessage): void {
  if (parent !== window) parent.postMessage(message, '*');
}

/** The latest message from embed.js in the host page; undefined if the page has no embed.js. */
export function useHost(): HostMessage | undefined {
  const [host, setHost] = useState<HostMessage>();
  useEffect(() => {
    function onMessage({ source, data }: MessageEvent<HostMessage | undefined>): void {
      if (source === parent && parent !== window && data?.type === 'alp-playground:host') setHost(data);
    }
    addEventListener('message', onMessage);
    postToHost({ type: 'alp-playground:ready' });
    return () => removeEventListener('message', onMessage);
  }, []);
  return host;
}

/** The example in this frame's URL. Undefined in a frame made by embed.js, which sends it in a message. */
export function useAddress(): WrittenExample | undefined {
  const [example, setExample] = useState<WrittenExample>();
  useEffect(() => {
    function read(): void {
      const query = new URLSearchParams(location.search);
      if (query.has('hosted')) return;
      setExample({
        files: [],
        options: { ...readWrittenOptions((name) => query.get(name)), link: location.hash },
      });
    }
    read();
    addEventListener('hashchange', read);
    return () => removeEventListener('hashchange', read);
  }, []);
  return example;
}

/** Whether any of the frame has been on screen. */
export function useWasSeen(): boolean {
  const [wasSeen, setWasSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) setWasSeen(true);
    });
    observer.observe(document.documentElement);
    return () => observer.disconnect();
  }, []);
  return wasSeen;
}
