// What the page needs of Aegis's engine. The rest of lib imports its files directly.

export { FEATURES, getArea, getAreaName } from './areas';
export type { Card, Column } from './board';
export { CONTEXT } from './context-folder';
export { MEMORY_TYPES, type MemoryType, TASK_STATUSES, type TaskStatus } from './kinds';
export type { MemoryEntry, MemoryGroup } from './memory';
export type { TemplateChange } from './operations/fill-template';
export type { NewRecordRequest } from './operations/new-record';
export type { Outcome } from './operations/outcome';
export type { PlannedTask, PlanPreview } from './operations/plan-to-tasks';
export type { ListChoice } from './plan/choose-list';
export { type FieldDefinition, MEMORY_DOCS, RECORDS } from './schema';
export type { AegisSummary } from './summary';
