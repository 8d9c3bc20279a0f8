// An entry of its own, so that the first screen can list fixes without downloading the rest of the service.

export { isAllowFix } from './allow';
export { canFixAll, findAutomaticFix, getQuickFixes, listFixChoices } from './choices';
export { fixAll } from './fix-all';
export { resolveQuickFix } from './resolve';
