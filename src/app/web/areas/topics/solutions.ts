import { IconBulb } from '@tabler/icons-react';
import { createElement } from 'react';
import type { SolutionId } from '../../../../features/solutions/catalogue.ts';
import { solutionPages } from '../../../../features/solutions/paths.ts';
import { text } from '../../../../rules/language.ts';
import { sections } from '../menu.ts';
import type { AreaRoute, ScreenImport, Topic } from '../route-table.ts';

const desk: ScreenImport = () => import('../../administration/solution-desk-screen.tsx');
const place = { icon: IconBulb, label: text('Soluções', 'Solutions', 'Soluciones') };
const [view, answer] = ['solutions.view', 'solution-requests.answer'];

const pageOf = (id: SolutionId): AreaRoute => ({
  path: `solucoes/${solutionPages[id]}`,
  async screen() {
    const { SolutionScreen } = await import('../../../../features/solutions/web/solution-screen.tsx');
    return { default: () => createElement(SolutionScreen, { id }) };
  },
  permission: view,
});

export const solutions: Topic = {
  rh: [
    {
      path: 'solucoes',
      screen: () => import('../../../../features/solutions/web/catalogue-screen.tsx'),
      permission: view,
      menu: { ...place, section: sections.billing, onceUsed: 'solutions' },
    },
    ...(Object.keys(solutionPages) as SolutionId[]).map(pageOf),
  ],
  admin: [
    {
      path: 'solucoes',
      screen: desk,
      menu: {
        ...place,
        section: sections.customers,
        anyPermission: [answer, 'solution-offers.edit'],
        onceUsed: 'billing',
      },
    },
  ],
  revendedor: [{ path: 'solucoes', screen: desk, permission: answer, menu: { ...place, section: sections.customers } }],
};
