import type { Finding } from '../../core/diagnostics';
import type { AlpObject, Model } from '../model';

/** Records a finding in the object's file, or in the file at a path. For a macro's result it also names the item. */
export type Report = (about: AlpObject | string, finding: Finding) => void;

/** Rules run on every keystroke, over the whole model: each must be linear and allocate little when all is well. */
export type Rule = (model: Model, report: Report) => void;
