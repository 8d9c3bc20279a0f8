import { finding, getParentFolder, quote } from '../../core';
import { replaceText } from '../field-edits';
import { toTaskStatus } from '../kinds';
import { getFolderStatus, pathForStatus } from '../layout';
import { getScalarText } from '../record';
import { renameFix } from './fixes';
import { describeYamlValue, type TreeRule } from './rule';

/** Directory Structure: a task lies in the folder that its status names. */
export const statusMatchesFolder: TreeRule = (tree, report) => {
  for (const task of tree.graph.tasks) {
    const value = task.fields.get('status')?.value;
    const status = toTaskStatus(getScalarText(value));
    const actual = getFolderStatus(tree.folder, task.path);
    if (!value || !status || status === actual) continue;
    const home = quote(`${task.area}tasks/${status}/`);
    const message = `Expected a task with the status ${describeYamlValue(value)} in ${home}, found it in ${quote(getParentFolder(task.path).slice(tree.folder.length))}. Move the file${actual ? ', or change the status' : ''}.`;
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
