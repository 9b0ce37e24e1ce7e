import { IconPuzzle, IconTags } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import { sections } from '../menu.ts';
import type { Topic } from '../route-table.ts';

const moduleList = {
  screen: () => import('../../../../features/plans/web/modules-screen.tsx'),
  permission: 'modules.view',
  menu: { section: sections.billing, icon: IconPuzzle, label: text('Módulos', 'Modules', 'Módulos') },
};
const planList = {
  screen: () => import('../../../../features/plans/web/plans-screen.tsx'),
  permission: 'plans.view',
  menu: { section: sections.billing, icon: IconTags, label: text('Planos', 'Plans', 'Planes') },
};

export const plans: Topic = {
  admin: [
    { ...moduleList, path: 'modulo', menu: { ...moduleList.menu, onceUsed: 'billing' } },
    { ...planList, path: 'plano', menu: { ...planList.menu, onceUsed: 'billing' } },
  ],
  revendedor: [
    { ...moduleList, path: 'modulos' },
    { ...planList, path: 'planos' },
  ],
};
