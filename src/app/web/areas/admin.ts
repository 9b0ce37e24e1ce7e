import { IconFileText, IconUserShield } from '@tabler/icons-react';
import { text } from '../../../rules/language.ts';
import { everyArea } from './every-area.ts';
import { menu, sections } from './menu.ts';
import type { AreaTable } from './route-table.ts';
import { topicsOf } from './topics.ts';

export const admin: AreaTable = {
  area: 'admin',
  shell: 'staff',
  routes: [
    { path: 'inicio', screen: () => import('../start/admin-start-screen.tsx'), menu: menu.home },
    ...topicsOf('admin'),
    {
      path: 'usuario',
      screen: () => import('../administration/platform-users-screen.tsx'),
      permission: 'logins.view',
      menu: {
        section: sections.access,
        icon: IconUserShield,
        label: text('Usuários', 'Users', 'Usuarios'),
        searchable: true,
      },
    },
    {
      path: 'profile',
      screen: () => import('../../../features/access/web/profiles/profiles-screen.tsx'),
      permission: 'users.view',
      menu: menu.accessProfiles,
    },
    {
      path: 'historico-registros',
      screen: () => import('../audit-trail/platform-trail-screen.tsx'),
      permission: 'audit-trail.view',
      menu: menu.auditTrail,
    },
    {
      path: 'politica-privacidade',
      screen: () => import('../../../features/identity/web/policy-editor/policies-screen.tsx'),
      permission: 'privacy-policy.publish',
      menu: {
        section: sections.access,
        icon: IconFileText,
        label: text('Política de privacidade', 'Privacy policy', 'Política de privacidad'),
      },
    },
    {
      path: 'politica-privacidade/nova',
      screen: () => import('../../../features/identity/web/policy-editor/new-policy-screen.tsx'),
      permission: 'privacy-policy.publish',
    },
    ...everyArea,
  ],
};
