import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';

export const refuse = refusalsFrom({
  INVALID_SUPPORT_TOKEN: {
    status: 422,
    field: 'token',
    detail: text(
      'Código de suporte inválido, vencido, revogado ou em uso por outra pessoa. Peça outro à organização.',
      'The support token is wrong, expired, revoked or in use by someone else. Ask the organisation for another.',
      'Código de soporte no válido, vencido, revocado o en uso por otra persona. Pida otro a la organización.',
    ),
  },
  SUPPORT_REQUEST_CLOSED: {
    status: 409,
    detail: text(
      'Este chamado já foi encerrado. Se o problema continua, é preciso abrir outro.',
      'This request has been closed. If the problem goes on, it takes a new one.',
      'Esta solicitud ya se cerró. Si el problema continúa, hay que abrir otra.',
    ),
  },
  SUPPORT_ACCESS_LIVE: {
    status: 409,
    detail: text(
      'Este chamado já tem um acesso em vigor. Revogue-o antes de dar outro.',
      'This request already has access in force. Revoke it before giving another.',
      'Esta solicitud ya tiene un acceso vigente. Revóquelo antes de dar otro.',
    ),
  },
  TOO_MANY_SUPPORT_MESSAGES: {
    status: 429,
    detail: text(
      'Você enviou 30 mensagens ao suporte na última hora. Aguarde um pouco para enviar outra.',
      'You have sent support 30 messages in the last hour. Wait a little before sending another.',
      'Usted envió 30 mensajes al soporte en la última hora. Espere un poco para enviar otro.',
    ),
  },
  ALREADY_RATED: {
    status: 429,
    detail: text(
      'Você já avaliou o sistema hoje. Obrigado!',
      'You have already rated the system today. Thank you!',
      'Ya valoró el sistema hoy. ¡Gracias!',
    ),
  },
});

export const supportEnteredNotice = {
  type: 'support-entered',
  topic: 'security' as const,
  title: text(
    'O suporte entrou na sua organização',
    'Support has entered your organisation',
    'El soporte entró en su organización',
  ),
  body: text(
    '{name} usou o código de suporte que você gerou. Cada consulta fica no histórico de registros, e você pode revogar o acesso.',
    '{name} used the support token that you made. Every read goes in the audit trail, and you can revoke the access.',
    '{name} usó el código de soporte que usted generó. Cada consulta queda en el historial de registros y usted puede revocar el acceso.',
  ),
};

const deskNotice = { topic: 'tasks', confidential: true } as const;
const readIt = text('Leia no portal.', 'Read it in the portal.', 'Léalo en el portal.');

export const deskNotices = {
  opened: {
    ...deskNotice,
    type: 'support-request-opened',
    title: text(
      'Novo chamado nº {number}',
      'New support request no. {number}',
      'Nueva solicitud de soporte n.º {number}',
    ),
    body: text('{company} pediu ajuda.', '{company} has asked for help.', '{company} pidió ayuda.'),
  },
  continued: {
    ...deskNotice,
    type: 'support-request-continued',
    title: text(
      'Nova mensagem no chamado nº {number}',
      'New message in support request no. {number}',
      'Nuevo mensaje en la solicitud de soporte n.º {number}',
    ),
    body: readIt,
  },
  answered: {
    ...deskNotice,
    type: 'support-request-answered',
    title: text(
      'O suporte respondeu ao chamado nº {number}',
      'Support has answered request no. {number}',
      'El soporte respondió a la solicitud n.º {number}',
    ),
    body: readIt,
  },
  closed: {
    ...deskNotice,
    type: 'support-request-closed',
    title: text(
      'O suporte encerrou o chamado nº {number}',
      'Support has closed request no. {number}',
      'El soporte cerró la solicitud n.º {number}',
    ),
    body: text(
      'Se o problema continua, abra outro chamado.',
      'If the problem goes on, open another request.',
      'Si el problema continúa, abra otra solicitud.',
    ),
  },
};

export const deskWords = {
  ownRequests: text(
    'Os chamados que você abriu no suporte e as mensagens que escreveu',
    'The support requests that you opened and the messages that you wrote',
    'Las solicitudes de soporte que usted abrió y los mensajes que escribió',
  ),
  grantReason: text(
    'Chamado nº {number}: {subject}',
    'Request no. {number}: {subject}',
    'Solicitud n.º {number}: {subject}',
  ),
  request: text('Chamado de suporte', 'Support request', 'Solicitud de soporte'),
  number: text('Número', 'Number', 'Número'),
};

export const acts = {
  'support-request.opened': text('Abriu um chamado', 'Opened a support request', 'Abrió una solicitud de soporte'),
  'support-request.written': text(
    'Escreveu em um chamado',
    'Wrote in a support request',
    'Escribió en una solicitud de soporte',
  ),
  'support-request.closed': text('Encerrou um chamado', 'Closed a support request', 'Cerró una solicitud de soporte'),
  'support-grant.created': text('Deu acesso ao suporte', 'Let support in', 'Dio acceso al soporte'),
  'support-grant.revoked': text(
    'Revogou o acesso do suporte',
    'Revoked support access',
    'Revocó el acceso del soporte',
  ),
};
