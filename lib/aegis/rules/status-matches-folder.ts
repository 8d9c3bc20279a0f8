import { finding } from '../../core/diagnostics/diagnostic';
import { folderOf } from '../../core/paths';
import { quote } from '../../core/text/wording';
import { replaceText } from '../field-edits';
import { pathForStatus, statusFolderOf } from '../layout';
import { textOf } from '../record';
import { taskStatusOf } from '../schema';
import { renameFix } from './fixes';
import { describe, type TreeRule } from './rule';

/** Directory Structure: a task lies in the folder that its status names. */
export const statusMatchesFolder: TreeRule = (tree, report) => {
  for (const task of tree.graph.tasks) {
    const value = task.fields.get('status')?.value;
    const status = taskStatusOf(textOf(value));
    const actual = statusFolderOf(tree.folder, task.path);
    if (!value || !status || status === actual) continue;
    const home = quote(`tasks/${status}/`);
    const message = `Expected a task with the status ${describe(value)} in ${home}, found it in ${quote(folderOf(task.path).slice(tree.folder.length))}. Move the file${actual ? ', or change the status' : ''}.`;
    const destination = pathForStatus(tree.folder, task.path, status);
    const move = renameFix(tree, `Move the file to ${home}`, task.path, destination);
    const change = actual && {
      title: `Change the status to ${quote(actual)}`,
      safe: false,
      edits: [replaceText(task, value, actual)],
    };
    report(task.path, finding('aegis-status-folder', value, message, move, change));
  }
};
