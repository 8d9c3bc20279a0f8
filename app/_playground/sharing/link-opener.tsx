import { useLayoutEffect } from 'react';
import { usePlaygroundStore } from '../store/context';
import { followAddressBar } from './address-bar';

/** Ties a playground to the address bar. At most one on a page has it. */
export function LinkOpener() {
  const store = usePlaygroundStore();
  useLayoutEffect(() => followAddressBar(store), [store]);
  return null;
}
