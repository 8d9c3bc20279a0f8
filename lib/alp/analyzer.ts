import { LineIndex } from '../core/line-index';
import { publish } from '../core/publish';
import type { Analysis, AnalyzeInput } from './analysis';
import type { Model, Project, SourceFile } from './model';
import { CORE_TYPES } from './schema/core-types';
import { parseFile } from './syntax/parse';

export interface Analyzer {
  analyze(input: AnalyzeInput): Analysis & { model: Model };
}

export function createAnalyzer(): Analyzer {
  return {
    analyze(input) {
      const project: Project = {
        kind: 'project',
        id: undefined,
        root: '',
        workspace: undefined,
        members: new Map(),
        workspaces: new Map(),
        types: CORE_TYPES,
        objects: [],
        byId: new Map(),
      };
      const files = new Map<string, SourceFile>();
      const diagnostics = Object.entries(input.files).flatMap(([path, text]) => {
        if (typeof text !== 'string' || !path.endsWith('.alp')) return [];
        const { tree, findings } = parseFile(text);
        const lines = new LineIndex(text);
        files.set(path, { path, tree, lines, project });
        return publish(path, findings, input.profile ?? 'default', () => lines);
      });
      const infos = [...files.keys()].map((path, index) => ({
        path,
        role: 'ALP file',
        loadOrder: index + 1,
        mutability: [],
      }));
      return {
        diagnostics,
        objects: [],
        files: infos,
        model: { files, projects: [project], objects: [], removed: [] },
      };
    },
  };
}

export function analyze(input: AnalyzeInput): Analysis {
  const { diagnostics, objects, files } = createAnalyzer().analyze(input);
  return { diagnostics, objects, files };
}
