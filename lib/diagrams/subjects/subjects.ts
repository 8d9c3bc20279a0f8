import { linkTo } from '../../alp/engines/places';
import type { AlpObject } from '../../alp/model';
import type { Snapshot } from '../../analysis';
import { memoized } from '../../core/memo';
import type { Diagram, Subject } from '../diagram';
import { aegisWork } from './aegis-tasks';
import { dependencyWork } from './dependencies';
import { featureDiagram, projectDiagram } from './lifecycles';
import { keyMaker, nameOf, titleOf } from './objects';
import { workDiagram } from './order-of-work';
import { workflowDiagram } from './workflow';

/** Lists everything in a tree that can be drawn. Add new kinds of diagram here. */
export const subjectsOf = memoized(
  ({ analysis: { model, aegisTrees }, settings }: Snapshot): [Subject, ...Subject[]] => {
    const keyOf = keyMaker();
    const each = (
      types: string[],
      group: string,
      prefix: string,
      draw: (object: AlpObject) => Diagram,
    ): Subject[] =>
      model.objects
        .filter(({ type }) => types.includes(type))
        .map((object) => ({
          key: keyOf(nameOf(object)),
          place: linkTo(model, object).place,
          group,
          label: `${prefix}: ${titleOf(object)}`,
          draw: () => draw(object),
        }));
    return [
      {
        key: 'dependencies',
        group: 'Order of work',
        label: 'Dependencies',
        draw: () => workDiagram(dependencyWork(model)),
      },
      ...aegisTrees.map((tree) => ({
        key: tree.folder,
        group: 'Order of work',
        label: `Aegis tasks: ${tree.folder}`,
        folder: tree.folder,
        draw: () => workDiagram(aegisWork(tree)),
      })),
      ...each(['workflow'], 'Workflows', 'Workflow', (workflow) =>
        workflowDiagram(model, workflow, settings),
      ),
      ...each(['feature'], 'Features', 'Lifecycle', (feature) => featureDiagram(model, feature)),
      ...each(['project', 'state'], 'Projects', 'State', (object) => projectDiagram(model, object)),
    ];
  },
);
