import { IconSignature } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import type { AreaRoute, ScreenImport, Topic } from '../route-table.ts';

const forStaff: AreaRoute[] = [
  {
    path: 'assinaturas/convite',
    list: 'assinaturas',
    screen: () => import('../../../../features/outside-signers/web/invitations-screen.tsx'),
    permission: 'signatures.follow',
  },
  {
    path: 'assinaturas/convite/$id',
    list: 'assinaturas/convite',
    screen: () => import('../../../../features/outside-signers/web/invitation-screen.tsx'),
    permission: 'signatures.follow',
  },
];

const oneDocument: ScreenImport = () => import('../../../../features/outside-signers/web/document-screen.tsx');
const forSigners = { permission: 'signatures.own', guestKind: 'outside-signer' };

export const outsideSigners: Topic = {
  rh: forStaff,
  gestor: forStaff,
  signature: [
    {
      ...forSigners,
      path: 'documentlist',
      screen: () => import('../../../../features/outside-signers/web/list-screen.tsx'),
      menu: {
        icon: IconSignature,
        label: text('Documentos para assinar', 'Documents to sign', 'Documentos para firmar'),
      },
    },
    { ...forSigners, path: 'fileview', list: 'documentlist', screen: oneDocument },
    { ...forSigners, path: 'signature', list: 'documentlist', screen: oneDocument },
    {
      ...forSigners,
      path: 'politica-privacidade',
      list: 'documentlist',
      screen: () => import('../../../../features/outside-signers/web/policy-screen.tsx'),
    },
  ],
};
