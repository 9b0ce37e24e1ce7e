import { IconFiles } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import { sections } from '../menu.ts';
import type { AreaRoute, Topic } from '../route-table.ts';

const place = { icon: IconFiles, label: text('Documentos', 'Documents', 'Documentos') };
const following = ['worker-documents.follow', 'worker-documents.view'];

const staff: AreaRoute[] = [
  {
    path: 'documentos',
    screen: () => import('../../../../features/documents/web/documents-screen.tsx'),
    permission: following,
    menu: { ...place, section: sections.documents, searchable: true },
  },
  {
    path: 'documentos/novo',
    screen: () => import('../../../../features/documents/web/new-document-screen.tsx'),
    permission: [...following, 'worker-documents.send'],
  },
  {
    path: 'documentos/envios',
    list: 'documentos',
    screen: () => import('../../../../features/documents/web/sendings-screen.tsx'),
    permission: following,
  },
  {
    path: 'documentos/envios/$id',
    list: 'documentos/envios',
    screen: () => import('../../../../features/documents/web/sending-screen.tsx'),
    permission: following,
  },
  {
    path: 'documentos/vencimentos',
    screen: () => import('../../../../features/documents/web/expiries-screen.tsx'),
    permission: following,
  },
  {
    path: 'documentos/$id',
    screen: () => import('../../../../features/documents/web/document-screen.tsx'),
    permission: following,
  },
];

export const documents: Topic = {
  rh: [
    ...staff,
    {
      path: 'documentos/tipos',
      screen: () => import('../../../../features/documents/web/types-screen.tsx'),
      permission: following,
    },
  ],
  gestor: staff,
  trabalhador: [
    {
      path: 'documentos/recebido',
      screen: () => import('../../../../features/documents/web/own-documents-screen.tsx'),
      permission: 'worker-documents.own',
      menu: place,
    },
    {
      path: 'documentos/recebido/$id',
      list: 'documentos/recebido',
      screen: () => import('../../../../features/documents/web/own-document-screen.tsx'),
      permission: 'worker-documents.view',
    },
  ],
};
