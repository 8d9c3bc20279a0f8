// A project's own say in what is reported: `alp-playground.json`, and `// allow:` comments.

export { canAllow } from './allow';
export { createDiagnoser, type PortableCheck } from './diagnose';
export { Gradings } from './gradings';
export { listAdjustableCodes, PROFILE_DOCS, RULE_LEVELS, SETTINGS_KEYS } from './keys';
export { SettingsFile } from './read';
export { buildSettingsSchema } from './schema';
export { diagnoseSettings, loadSettingsReader, readSettings, type SettingsReader } from './tree-settings';
