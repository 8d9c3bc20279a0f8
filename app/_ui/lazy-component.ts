import { type ComponentType, lazy } from 'react';

/** A component of an `onDemand` module. It is downloaded when first rendered, which needs a `Suspense` above it. */
export function lazyComponent<Module, Props>(
  load: () => Promise<Module>,
  pick: (module: Module) => ComponentType<Props>,
) {
  return lazy(async () => ({ default: pick(await load()) }));
}
