import { IconBriefcase } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import { sections } from '../menu.ts';
import type { Topic } from '../route-table.ts';

export const evidenceBundles: Topic = {
  rh: [
    {
      path: 'dossies',
      screen: () => import('../../../../features/evidence-bundles/web/bundles-screen.tsx'),
      permission: ['evidence-bundles.create', 'workers.view'],
      menu: {
        section: sections.archive,
        icon: IconBriefcase,
        label: text('Dossiês', 'Evidence bundles', 'Expedientes'),
      },
    },
    {
      path: 'pacote-tomador',
      list: 'dossies',
      screen: () => import('../../../../features/evidence-bundles/web/taker-pack-screen.tsx'),
      permission: 'taker-packs.create',
    },
  ],
  trabalhador: [
    {
      path: 'dossie',
      list: 'documentos/recebido',
      screen: () => import('../../own-bundle/own-bundle-screen.tsx'),
      permission: 'evidence-bundles.own',
    },
  ],
};
