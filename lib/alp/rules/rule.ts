import type { Model, Report } from '../model';

/** Rules run on every keystroke, over the whole model: each must be linear and allocate little when all is well. */
export type Rule = (model: Model, report: Report) => void;
