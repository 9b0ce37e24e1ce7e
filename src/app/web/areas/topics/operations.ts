import { IconCalendarTime, IconDownload } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import { sections } from '../menu.ts';
import type { Topic } from '../route-table.ts';

const section = sections.operations;

export const operations: Topic = {
  admin: [
    {
      path: 'consultar-agendamentos',
      screen: () => import('../../administration/schedule-screen.tsx'),
      permission: 'jobs.view',
      menu: { section, icon: IconCalendarTime, label: text('Agendamentos', 'Schedule', 'Programación') },
    },
    {
      path: 'downloads',
      screen: () => import('../../administration/downloads-screen.tsx'),
      permission: 'download-log.view',
      menu: { section, icon: IconDownload, label: text('Downloads', 'Downloads', 'Descargas') },
    },
  ],
};
