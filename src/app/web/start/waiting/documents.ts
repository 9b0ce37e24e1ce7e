import { IconCalendarExclamation, IconFileText, IconMessageQuestion } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import type { WaitingItem } from '../waiting-item.ts';

const questioned = 'documentos?state=review&mode=acknowledge';

export default [
  {
    id: 'ownDocumentsPending',
    lists: { trabalhador: 'documentos/recebido?waiting=true' },
    icon: IconFileText,
    tone: 'warning',
    label: text('Documentos para ler', 'Documents to read', 'Documentos por leer'),
    next: text('Leia e, se for pedido, dê ciência', 'Read, and acknowledge if asked', 'Lea y, si se pide, confirme'),
  },
  {
    id: 'documentsQuestioned',
    lists: { rh: questioned, gestor: questioned },
    icon: IconMessageQuestion,
    tone: 'warning',
    label: text('Dúvidas sobre documentos', 'Questions about documents', 'Dudas sobre documentos'),
    next: text('Responda ao trabalhador', 'Answer the worker', 'Responda al trabajador'),
  },
  {
    id: 'documentsExpiring',
    lists: { rh: 'documentos/vencimentos', gestor: 'documentos/vencimentos' },
    icon: IconCalendarExclamation,
    tone: 'warning',
    label: text('Documentos a renovar', 'Documents to renew', 'Documentos por renovar'),
    next: text('Veja os vencimentos', 'See the expiry dates', 'Vea los vencimientos'),
  },
] satisfies WaitingItem[];
