import { IconFileSearch, IconFileUpload } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import type { WaitingItem } from '../waiting-item.ts';

export default [
  {
    id: 'handInsToReview',
    lists: { rh: 'documentos/recebidos?state=answered', gestor: 'documentos/recebidos?state=answered' },
    icon: IconFileSearch,
    tone: 'info',
    label: text('Documentos a conferir', 'Documents to review', 'Documentos por revisar'),
    next: text('Aprove ou devolva', 'Approve or return them', 'Apruebe o devuelva'),
    permission: 'hand-ins.review',
  },
  {
    id: 'ownHandInsOwed',
    lists: { trabalhador: 'mymodel/pendingDocument' },
    icon: IconFileUpload,
    tone: 'warning',
    label: text('Documentos a entregar', 'Documents to hand in', 'Documentos por entregar'),
    next: text('Envie uma foto ou um arquivo', 'Send a photo or a file', 'Envíe una foto o un archivo'),
  },
] satisfies WaitingItem[];
