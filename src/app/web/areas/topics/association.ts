import {
  IconBuildingCommunity,
  IconFolders,
  IconHeartHandshake,
  IconIdBadge2,
  IconSettings,
  IconUsersGroup,
} from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import { sections } from '../menu.ts';
import type { Topic } from '../route-table.ts';

const section = sections.association;
const own = { permission: 'association.own', inPerson: true };

export const association: Topic = {
  trabalhador: [
    {
      path: 'assemat/documento',
      screen: () => import('../../../../features/association/web/own-membership-screen.tsx'),
      ...own,
      menu: {
        section,
        icon: IconHeartHandshake,
        label: text('Minha adesão', 'My membership', 'Mi adhesión'),
        onceUsed: 'association',
      },
    },
    {
      path: 'assemat/carteira',
      screen: () => import('../../association/own-card-screen.tsx'),
      ...own,
      menu: {
        section,
        icon: IconIdBadge2,
        label: text('Carteirinha', 'Member card', 'Carné de socio'),
        onceUsed: 'association-member',
      },
    },
  ],
  rh: [
    {
      path: 'associacao',
      screen: () => import('../../../../features/association/web/partnerships-screen.tsx'),
      permission: 'partnerships.view',
      menu: {
        section,
        icon: IconHeartHandshake,
        label: text('Parceria', 'Partnership', 'Alianza'),
        onceUsed: 'association-partner',
      },
    },
  ],
  assemat: [
    {
      path: 'socios',
      screen: () => import('../../../../features/association/web/members-screen.tsx'),
      permission: 'association.view',
      menu: { section, icon: IconUsersGroup, label: text('Sócios', 'Members', 'Socios'), searchable: true },
    },
    {
      path: 'socios/$id',
      screen: () => import('../../../../features/association/web/member-screen.tsx'),
      permission: 'association.view',
    },
    {
      path: 'empresas',
      screen: () => import('../../../../features/association/web/partners-screen.tsx'),
      permission: 'association.view',
      menu: {
        section,
        icon: IconBuildingCommunity,
        label: text('Empresas parceiras', 'Partner companies', 'Empresas asociadas'),
        searchable: true,
      },
    },
    {
      path: 'documentos',
      screen: () => import('../../../../features/association/web/papers-screen.tsx'),
      permission: 'association.papers',
      menu: { section, icon: IconFolders, label: text('Documentos', 'Documents', 'Documentos'), searchable: true },
    },
    {
      path: 'configuracoes',
      screen: () => import('../../../../features/association/web/settings-screen.tsx'),
      permission: ['association.view', 'association.configure'],
      menu: { section, icon: IconSettings, label: text('Configurações', 'Settings', 'Configuración') },
    },
  ],
  public: [{ path: 'carteirinha', screen: () => import('../../../../features/association/web/card-check-screen.tsx') }],
};
