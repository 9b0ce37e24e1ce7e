import { IconUserPlus } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import { sections } from '../menu.ts';
import type { Topic } from '../route-table.ts';

export const admissions: Topic = {
  rh: [
    {
      path: 'admission-online',
      screen: () => import('../../../../features/admissions/web/admissions-screen.tsx'),
      permission: 'admissions.view',
      menu: {
        section: sections.documents,
        icon: IconUserPlus,
        label: text('Admissão online', 'Online admission', 'Admisión en línea'),
        searchable: true,
      },
    },
    {
      path: 'admission-online/nova',
      screen: () => import('../../../../features/admissions/web/new-admission-screen.tsx'),
      permission: ['admissions.view', 'admissions.invite', 'workers.view', 'worker-documents.view'],
    },
    {
      path: 'admission-online/$id',
      screen: () => import('../../../../features/admissions/web/admission-screen.tsx'),
      permission: 'admissions.view',
    },
  ],
  public: [{ path: 'admissao', screen: () => import('../../../../features/admissions/web/hire/hire-screen.tsx') }],
};
