import { IconArrowBackUp, IconSignature } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import type { WaitingItem } from '../waiting-item.ts';

const stuck = 'assinaturas?view=following&stuck=true';

export default [
  {
    id: 'signaturesToSign',
    lists: { trabalhador: 'assinante-requerido', rh: 'assinaturas', gestor: 'assinaturas', financeiro: 'assinaturas' },
    icon: IconSignature,
    tone: 'warning',
    label: text('Documentos para assinar', 'Documents to sign', 'Documentos para firmar'),
    next: text('Leia e assine', 'Read and sign', 'Lea y firme'),
  },
  {
    id: 'signaturesStuck',
    lists: { rh: stuck, gestor: stuck },
    icon: IconArrowBackUp,
    tone: 'danger',
    label: text('Assinaturas paradas', 'Signing that has stopped', 'Firmas detenidas'),
    next: text('Devolvidas ou sem selo', 'Sent back or unsealed', 'Devueltas o sin sello'),
  },
] satisfies WaitingItem[];
