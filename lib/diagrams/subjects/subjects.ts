import { toObjectLink } from '../../alp/engines/places';
import type { AlpObject } from '../../alp/model';
import type { Snapshot } from '../../analysis';
import { memoized } from '../../core';
import type { Diagram, Subject } from '../diagram';
import { buildAegisWork } from './aegis-tasks';
import { buildDependencyWork } from './dependencies';
import { buildFeatureDiagram, buildProjectDiagram } from './lifecycles';
import { createKeyGenerator, getNodeTitle, getObjectKey } from './objects';
import { buildWorkDiagram } from './order-of-work';
import { buildWorkflowDiagram } from './workflow';

/** Lists everything in a tree that can be drawn. Add new kinds of diagram here. */
export const listDiagramSubjects = memoized(
  ({ analysis: { model, aegisTrees }, settings }: Snapshot): [Subject, ...Subject[]] => {
    const makeKey = createKeyGenerator();
    const each = (
      types: string[],
      group: string,
      prefix: string,
      draw: (object: AlpObject) => Diagram,
    ): Subject[] =>
      model.objects
        .filter(({ type }) => types.includes(type))
        .map((object) => ({
          key: makeKey(getObjectKey(object)),
          place: toObjectLink(model, object).place,
          group,
          label: `${prefix}: ${getNodeTitle(object)}`,
          draw: () => draw(object),
        }));
    return [
      {
        key: 'dependencies',
        group: 'Order of work',
        label: 'Dependencies',
        draw: () => buildWorkDiagram(buildDependencyWork(model)),
      },
      ...aegisTrees.map((tree) => ({
        key: tree.folder,
        group: 'Order of work',
        label: `Aegis tasks: ${tree.folder}`,
        folder: tree.folder,
        draw: () => buildWorkDiagram(buildAegisWork(tree)),
      })),
      ...each(['workflow'], 'Workflows', 'Workflow', (workflow) =>
        buildWorkflowDiagram(model, workflow, settings),
      ),
      ...each(['feature'], 'Features', 'Lifecycle', (feature) => buildFeatureDiagram(model, feature)),
      ...each(['project', 'state'], 'Projects', 'State', (object) => buildProjectDiagram(model, object)),
    ];
  },
);
