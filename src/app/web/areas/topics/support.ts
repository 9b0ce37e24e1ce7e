import { IconLifebuoy } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import { sections } from '../menu.ts';
import type { ScreenImport, Topic } from '../route-table.ts';

const list: ScreenImport = () => import('../../../../features/support/web/desk/requests-screen.tsx');
const thread: ScreenImport = () => import('../../../../features/support/web/desk/request-screen.tsx');
const place = { icon: IconLifebuoy, label: text('Suporte', 'Support', 'Soporte') };
const [ask, answer] = ['support-requests.create', 'support-requests.answer'];

export const support: Topic = {
  rh: [
    {
      path: 'suporte',
      screen: list,
      permission: ask,
      menu: { ...place, section: sections.access, onceUsed: 'support-desk' },
    },
    { path: 'suporte/$id', screen: thread, permission: ask },
  ],
  admin: [
    {
      path: 'suporte',
      screen: () => import('../../administration/support-screen.tsx'),
      menu: { ...place, section: sections.operations, anyPermission: [answer, 'ratings.view'] },
    },
    { path: 'suporte/$id', screen: thread, permission: answer },
  ],
  suporte: [
    {
      path: 'chamados',
      screen: list,
      permission: answer,
      menu: { ...place, label: text('Chamados', 'Support requests', 'Solicitudes de soporte'), searchable: true },
    },
    { path: 'chamados/$id', screen: thread, permission: answer },
  ],
};
