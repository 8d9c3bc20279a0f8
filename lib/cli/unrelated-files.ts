import { checkAlp } from '../alp/check-whole';
import type { Project } from '../alp/model';
import { type Files, getParentFolder } from '../core';
import { findProjectFolder } from '../files';
import type { Target } from './disk/target';

/** Finds the files of projects that the requested files cannot reach. A workspace is read with every project below it. */
export function findUnrelatedFiles(files: Files, { covers, named }: Target): string[] {
  const others = Object.keys(files).filter((file) => !covers(file));
  if (others.length === 0) return [];
  const { model } = checkAlp({ files });
  const getProjectRoot = (file: string): string | undefined => {
    const folder = findProjectFolder(file);
    return folder && getParentFolder(folder.slice(0, -1));
  };
  const roots = new Set([...named, ...Object.keys(files).filter(covers)].map(getProjectRoot));
  const reached = new Set<Project | undefined>(model.projects.filter(({ root }) => roots.has(root)));
  // The set grows while it is walked.
  for (const project of reached) {
    if (!project) continue;
    roots.add(project.root);
    for (const next of [project.workspace, ...project.members.values(), ...project.workspaces.values()])
      reached.add(next);
  }
  return others.filter((file) => getProjectRoot(file) !== undefined && !roots.has(getProjectRoot(file)));
}
