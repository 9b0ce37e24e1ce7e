import type { AreaRoute, Topic } from '../route-table.ts';

const staff: AreaRoute[] = [
  {
    path: 'documentos/recebidos',
    list: 'documentos',
    screen: () => import('../../../../features/hand-ins/web/hand-ins-screen.tsx'),
    permission: 'hand-ins.follow',
  },
  {
    path: 'documentos/recebidos/$id',
    list: 'documentos/recebidos',
    screen: () => import('../../../../features/hand-ins/web/hand-in-screen.tsx'),
    permission: ['hand-ins.follow', 'hand-ins.view'],
  },
];

export const handIns: Topic = {
  rh: staff,
  gestor: staff,
  trabalhador: [
    {
      path: 'documentos/enviado',
      list: 'documentos/recebido',
      screen: () => import('../../../../features/hand-ins/web/sent-screen.tsx'),
      permission: 'hand-ins.own',
    },
    {
      path: 'documentos/enviado/$id',
      list: 'documentos/enviado',
      screen: () => import('../../../../features/hand-ins/web/own-hand-in-screen.tsx'),
      permission: 'hand-ins.view',
    },
    {
      path: 'mymodel/pendingDocument',
      list: 'documentos/recebido',
      screen: () => import('../../../../features/hand-ins/web/owed-screen.tsx'),
      permission: 'hand-ins.own',
    },
  ],
};
