import { IconTemplate } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import { sections } from '../menu.ts';
import type { Topic } from '../route-table.ts';

export const templates: Topic = {
  rh: [
    {
      path: 'modelos',
      screen: () => import('../../../../features/templates/web/templates-screen.tsx'),
      permission: 'templates.view',
      menu: {
        icon: IconTemplate,
        label: text('Modelos', 'Templates', 'Plantillas'),
        section: sections.documents,
        searchable: true,
      },
    },
    {
      path: 'modelos/novo',
      screen: () => import('../../../../features/templates/web/new-template-screen.tsx'),
      permission: ['templates.view', 'templates.manage'],
    },
    {
      path: 'modelos/$id',
      screen: () => import('../../../../features/templates/web/template-screen.tsx'),
      permission: 'templates.view',
    },
  ],
};
