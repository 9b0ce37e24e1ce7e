import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';
import { serviceNotices } from '../../customer-accounts/server/index.ts';
import type { Notice } from '../../notifications/server/index.ts';

export const refuse = refusalsFrom({
  MERGE_WITH_ITSELF: {
    status: 422,
    field: 'targetAccountId',
    detail: text('Escolha outro cliente.', 'Choose another customer.', 'Elija otro cliente.'),
  },
  MERGE_NOT_CONFIRMED: {
    status: 422,
    field: 'confirmation',
    detail: text('Digite "{name}" para confirmar.', 'Type "{name}" to confirm.', 'Escriba "{name}" para confirmar.'),
  },
  MERGE_STOPPED: {
    status: 409,
    detail: text('Nada foi alterado. {conflict}', 'Nothing was changed. {conflict}', 'No se cambió nada. {conflict}'),
  },
  MERGE_BUSY: {
    status: 409,
    detail: text(
      'Há trabalho em andamento, como uma importação, e nada foi alterado. Tente de novo em instantes.',
      'Work such as an import is under way, and nothing was changed. Try again shortly.',
      'Hay trabajo en curso, como una importación, y no se cambió nada. Inténtelo de nuevo en unos instantes.',
    ),
  },
});

export const acts = {
  'customer-merge.previewed': text(
    'Prévia de unificação consultada',
    'Merge previewed',
    'Vista previa de unificación consultada',
  ),
  'customer-merge.left': text(
    'Cliente unificado a outro',
    'Customer merged into another',
    'Cliente unificado con otro',
  ),
  'customer-merge.received': text('Cliente incorporou outro', 'Customer absorbed another', 'Cliente incorporó a otro'),
  'merger.completed': text('Organizações unificadas', 'Organisations merged', 'Organizaciones unificadas'),
};

export const words = {
  merger: text('Unificação', 'Merge', 'Unificación'),
  source: text('Origem', 'From', 'Origen'),
  target: text('Destino', 'Into', 'Destino'),
  reason: text('Motivo', 'Reason', 'Motivo'),
  records: text('Registros', 'Records', 'Registros'),
  mergedInto: text(
    'Os dados agora estão em {target}.',
    'Its data is now at {target}.',
    'Los datos ahora están en {target}.',
  ),
};

export const mergedNotice = {
  type: 'organisations-merged',
  topic: serviceNotices.resumed.topic,
  title: text(
    'Outra organização foi unificada à sua',
    'Another organisation was merged into yours',
    'Otra organización se unificó con la suya',
  ),
  body: text(
    'As empresas e pessoas de {source} agora estão aqui. Cada usuário continua com as empresas que já tinha: revise os acessos.',
    'The companies and people of {source} are now here. Each user keeps the companies that they had: review their access.',
    'Las empresas y personas de {source} ahora están aquí. Cada usuario conserva las empresas que tenía: revise los accesos.',
  ),
} satisfies Notice;

export const absorbedNotice = {
  type: 'organisation-absorbed',
  topic: serviceNotices.resumed.topic,
  title: text(
    'Sua organização foi unificada a outra',
    'Your organisation was merged into another',
    'Su organización se unificó con otra',
  ),
  body: text(
    'As empresas e pessoas de {source} agora fazem parte de {target}, cujos administradores principais passam a vê-las. Se você não esperava por isso, fale com quem opera o portal.',
    'The companies and people of {source} are now part of {target}, whose main administrators can see them. If you did not expect this, talk to whoever runs the portal.',
    'Las empresas y personas de {source} ahora forman parte de {target}, cuyos administradores principales pasan a verlas. Si no lo esperaba, hable con quien opera el portal.',
  ),
} satisfies Notice;
