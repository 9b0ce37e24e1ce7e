import { IconSignature } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import { sections } from '../menu.ts';
import type { AreaRoute, Topic } from '../route-table.ts';

const permission = 'signatures.own';

const forStaff: AreaRoute[] = [
  {
    path: 'assinaturas',
    screen: () => import('../../../../features/signatures/web/signatures-screen.tsx'),
    permission,
    menu: { icon: IconSignature, label: text('Assinaturas', 'Signatures', 'Firmas'), section: sections.documents },
  },
  {
    path: 'assinaturas/$id',
    screen: () => import('../../../../features/signatures/web/signature-screen.tsx'),
    permission,
  },
];

export const signatures: Topic = {
  rh: forStaff,
  gestor: forStaff,
  financeiro: forStaff,
  trabalhador: [
    {
      path: 'assinante-requerido',
      screen: () => import('../../../../features/signatures/web/own-signings-screen.tsx'),
      permission,
      menu: { icon: IconSignature, label: text('Assinar', 'Sign', 'Firmar') },
    },
    {
      path: 'assinante-requerido/$id',
      screen: () => import('../../../../features/signatures/web/own-signing-screen.tsx'),
      permission,
    },
  ],
};
