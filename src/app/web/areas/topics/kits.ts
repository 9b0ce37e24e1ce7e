import { IconPackage } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import { sections } from '../menu.ts';
import type { AreaRoute, Topic } from '../route-table.ts';

const following = { list: 'mymodel/menu', permission: 'kits.view' };
const own = { list: 'documentos/recebido', permission: 'kits.own' };

const staff: AreaRoute[] = [
  {
    path: 'mymodel/menu',
    screen: () => import('../../../../features/kits/web/menu-screen.tsx'),
    permission: 'kits.view',
    menu: { section: sections.documents, icon: IconPackage, label: text('Kits', 'Kits', 'Kits') },
  },
  {
    ...following,
    path: 'mymodel/admission',
    screen: () => import('../../../../features/kits/web/admission-screen.tsx'),
  },
  {
    ...following,
    path: 'mymodel/rescission',
    screen: () => import('../../../../features/kits/web/rescission-screen.tsx'),
  },
  { ...following, path: 'mymodel/other-docs', screen: () => import('../../../../features/kits/web/other-screen.tsx') },
  {
    ...following,
    path: 'mymodel/emissoes/$id',
    screen: () => import('../../../../features/kits/web/issue-screen.tsx'),
  },
  {
    path: 'mymodel/emitir',
    list: 'mymodel/menu',
    screen: () => import('../../../../features/kits/web/new-issue-screen.tsx'),
    // The choice of recipients is that of a sending.
    permission: ['kits.view', 'kits.issue', 'worker-documents.send'],
  },
];

export const kits: Topic = {
  rh: staff,
  gestor: staff,
  trabalhador: [
    {
      ...own,
      path: 'mymodel/admission',
      screen: () => import('../../../../features/kits/web/own-admission-screen.tsx'),
    },
    {
      ...own,
      path: 'mymodel/rescission',
      screen: () => import('../../../../features/kits/web/own-rescission-screen.tsx'),
    },
    {
      ...own,
      path: 'mymodel/other-documents',
      screen: () => import('../../../../features/kits/web/own-other-screen.tsx'),
    },
  ],
};
