import { and, eq, ne, sql } from 'drizzle-orm';
import { equalsIfGiven, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { text } from '../../../rules/language.ts';
import { offerDataset } from '../../reports/server/index.ts';
import { joinWorker, workerColumns, workerKeys, workerValues } from '../../workers/server/index.ts';
import { capacityNames, signerStateNames, stateNames } from '../locales/server.ts';
import { signaturePermissions } from '../schemas.ts';
import { followed } from './scope.ts';
import { signatureRequests, signatureSigners } from './tables.ts';

const itsSigners = and(eq(signatureSigners.requestId, signatureRequests.id), ne(signatureSigners.state, 'replaced'));

export const signaturesDataset = offerDataset({
  id: 'signatures',
  title: text('Assinaturas', 'Signatures', 'Firmas'),
  description: text('Um signatário de um documento.', 'One signer of one document.', 'Un firmante de un documento.'),
  roles: ['RH', 'GESTOR'],
  permissions: [signaturePermissions.follow],
  byCompany: true,
  columns: {
    ...workerColumns,
    document: { header: text('Documento', 'Document', 'Documento'), type: 'text' },
    state: {
      header: text('Situação do documento', "Document's state", 'Estado del documento'),
      type: 'code',
      words: stateNames,
    },
    sentAt: { header: text('Enviado em', 'Sent', 'Enviado el'), type: 'instant' },
    signer: { header: text('Signatário', 'Signer', 'Firmante'), type: 'text' },
    capacity: { header: text('Assina como', 'Signs as', 'Firma como'), type: 'code', words: capacityNames },
    signerState: {
      header: text('Situação do signatário', "Signer's state", 'Estado del firmante'),
      type: 'code',
      words: signerStateNames,
    },
    openedAt: { header: text('Aberto em', 'Opened', 'Abierto el'), type: 'instant' },
    actedAt: { header: text('Respondido em', 'Answered', 'Respondido el'), type: 'instant' },
  },
  select: (context, { companyId }) => ({
    values: {
      ...workerValues,
      document: signatureRequests.title,
      state: signatureRequests.state,
      sentAt: signatureRequests.createdAt,
      signer: signatureSigners.name,
      capacity: signatureSigners.capacity,
      signerState: signatureSigners.state,
      openedAt: signatureSigners.openedAt,
      actedAt: signatureSigners.actedAt,
    },
    keys: workerKeys,
    from: sql`${signatureRequests} join ${signatureSigners} on ${ofCustomer(context, signatureSigners, itsSigners)}
      ${joinWorker(context, signatureRequests)}
      where ${and(followed(context), equalsIfGiven(signatureRequests.companyId, companyId))}`,
  }),
  reports: [
    {
      id: 'unsigned-documents',
      title: text('Documentos sem assinatura', 'Unsigned documents', 'Documentos sin firmar'),
      description: text(
        'Cada assinatura que falta, da mais antiga à mais recente.',
        'Each signature that is missing, oldest first.',
        'Cada firma que falta, de la más antigua a la más reciente.',
      ),
      columns: ['sentAt', 'company', 'worker', 'document', 'signer', 'capacity', 'signerState'],
      filters: [
        { column: 'state', operator: 'is', values: ['pending', 'review'] },
        { column: 'signerState', operator: 'is', values: ['waiting', 'pending', 'sent-back'] },
      ],
    },
  ],
});
