import { type RefusalKind, refusalsFrom } from '../../../platform/server/refusal.ts';
import { type Text, text } from '../../../rules/language.ts';
import type { Notice } from '../../notifications/server/index.ts';
import type { MembershipState, PartnerState } from '../schemas.ts';

const conflict = (...words: Parameters<typeof text>): RefusalKind => ({ status: 409, detail: text(...words) });
const invalid = (field: string, ...words: Parameters<typeof text>): RefusalKind => ({
  status: 422,
  field,
  detail: text(...words),
});

export const refuse = refusalsFrom({
  ASSOCIATION_NOT_SET_UP: conflict(
    'A associação ainda não foi configurada.',
    'The association has not been set up yet.',
    'La asociación aún no fue configurada.',
  ),
  ASSOCIATION_HAS_NO_TERMS: conflict(
    'A associação ainda não tem termos de adesão em vigor.',
    'The association has no membership terms in force yet.',
    'La asociación aún no tiene términos de adhesión vigentes.',
  ),
  ASSOCIATION_COMPANY_FIXED: invalid(
    'companyId',
    'Já há termos assinados com esta pessoa jurídica, que não pode mais ser trocada.',
    'Terms have been signed with this legal entity, so it can no longer be changed.',
    'Ya hay términos firmados con esta persona jurídica, que ya no se puede cambiar.',
  ),
  ASSOCIATION_TERMS_IN_THE_PAST: invalid(
    'validFrom',
    'Novos termos valem a partir de hoje ou de uma data futura.',
    'New terms start today or on a later day.',
    'Los nuevos términos rigen desde hoy o desde una fecha futura.',
  ),
  ASSOCIATION_TERMS_CHANGED: conflict(
    'Os termos de adesão mudaram. Atualize a página e leia os novos.',
    'The membership terms have changed. Reload the page and read the new ones.',
    'Los términos de adhesión cambiaron. Actualice la página y lea los nuevos.',
  ),
  ASSOCIATION_KEEPS_COMPANY: conflict(
    '{company} é a pessoa jurídica da associação e não pode ser excluída.',
    "{company} is the association's legal entity and cannot be deleted.",
    '{company} es la persona jurídica de la asociación y no se puede eliminar.',
  ),
  ASSOCIATION_KEEPS_PARTNER: conflict(
    'Encerre ou recuse a parceria de {company} com a associação antes de excluí-la.',
    "End or decline {company}'s partnership with the association before deleting it.",
    'Termine o rechace la alianza de {company} con la asociación antes de eliminarla.',
  ),
  // HR reads this one, so neither its code nor its words name the association.
  CONTRACT_STILL_REFERRED: conflict(
    'Outros registros dependem de um destes contratos, que por isso não pode ser excluído. Se a pessoa saiu, registre o desligamento.',
    'Other records depend on one of these contracts, so it cannot be deleted. If the person has left, record the termination.',
    'Otros registros dependen de uno de estos contratos, que por eso no se puede eliminar. Si la persona se fue, registre la baja.',
  ),
  PARTNER_EXISTS: invalid(
    'companyId',
    '{company} já é parceira ou já foi convidada.',
    '{company} is already a partner, or has been invited.',
    '{company} ya es asociada o ya fue invitada.',
  ),
  PARTNER_LACKS_MODULES: invalid(
    'companyId',
    'O plano de {company} precisa incluir os módulos Associação e Assinatura eletrônica.',
    "{company}'s plan must include the Association and Electronic signature modules.",
    'El plan de {company} debe incluir los módulos Asociación y Firma electrónica.',
  ),
  PARTNER_SAME_ITEM_CODES: invalid(
    'loanItemCode',
    'Use rubricas diferentes para a mensalidade e para o empréstimo.',
    'Use different payroll items for dues and for loans.',
    'Use conceptos distintos para la cuota social y para el préstamo.',
  ),
  PARTNER_STATE: conflict(
    'Isto não é possível: a parceria está {state}.',
    'This is not possible: the partnership is {state}.',
    'Esto no es posible: la alianza está {state}.',
  ),
  NOT_A_PARTNER: invalid(
    'contractId',
    'Só pode se associar quem tem contrato em vigor com uma empresa parceira.',
    'Only someone with a current contract at a partner company can join.',
    'Solo puede asociarse quien tiene contrato vigente con una empresa asociada.',
  ),
  NOT_A_MEMBER: conflict(
    'Isto é só para sócios da associação.',
    'This is for members of the association only.',
    'Esto es solo para socios de la asociación.',
  ),
  MEMBERSHIP_EXISTS: conflict(
    'Você já é sócio ou já tem um pedido de adesão em andamento.',
    'You are already a member, or have an application under way.',
    'Usted ya es socio o ya tiene una solicitud de adhesión en curso.',
  ),
  MEMBERSHIP_CONSENT_MISSING: invalid(
    'consents',
    'Marque as três autorizações para se associar.',
    'Tick the three consents to join.',
    'Marque las tres autorizaciones para asociarse.',
  ),
  MEMBERSHIP_STATE: conflict(
    'Isto não é possível: a adesão está {state}.',
    'This is not possible: the membership is {state}.',
    'Esto no es posible: la adhesión está {state}.',
  ),
  MEMBERSHIP_OWN: {
    status: 403,
    detail: text(
      'Outra pessoa da associação precisa decidir sobre a sua própria adesão.',
      'Someone else at the association must decide your own membership.',
      'Otra persona de la asociación debe decidir sobre su propia adhesión.',
    ),
  },
  MEMBERSHIP_CONTRACT_ENDED: conflict(
    'O contrato de trabalho desta pessoa terminou. Negue o pedido.',
    "This person's employment has ended. Deny the application.",
    'El contrato de trabajo de esta persona terminó. Deniegue la solicitud.',
  ),
  TOO_MANY_APPLICATIONS: {
    status: 429,
    detail: text(
      'Você já enviou muitos pedidos hoje. Tente amanhã.',
      'You have applied many times today. Try tomorrow.',
      'Ya envió muchas solicitudes hoy. Inténtelo mañana.',
    ),
  },
  TOO_MANY_CARD_CHECKS: {
    status: 429,
    detail: text(
      'Muitas consultas seguidas. Aguarde alguns minutos.',
      'Too many checks in a row. Wait a few minutes.',
      'Demasiadas consultas seguidas. Espere unos minutos.',
    ),
  },
  ASSOCIATION_PAPER_LOST: {
    status: 404,
    detail: text(
      'Arquivo não encontrado. Avise quem administra o portal.',
      'File not found. Tell whoever runs the portal.',
      'Archivo no encontrado. Avise a quien administra el portal.',
    ),
  },
});

export const partnerStateNames: Record<PartnerState, Text> = {
  invited: text(
    'aguardando o aceite da empresa',
    "waiting for the company's consent",
    'esperando la aceptación de la empresa',
  ),
  active: text('ativa', 'active', 'activa'),
  declined: text('recusada', 'declined', 'rechazada'),
  ended: text('encerrada', 'ended', 'terminada'),
};

export const membershipStateNames: Record<MembershipState, Text> = {
  unsigned: text('aguardando assinatura', 'waiting to be signed', 'esperando la firma'),
  waiting: text('aguardando aprovação', 'waiting for approval', 'esperando aprobación'),
  active: text('ativa', 'active', 'activa'),
  denied: text('negada', 'denied', 'denegada'),
  withdrawn: text('cancelada', 'withdrawn', 'cancelada'),
  ended: text('encerrada', 'ended', 'terminada'),
};

export const acts = {
  'association.configured': text('Configurou a associação', 'Set up the association', 'Configuró la asociación'),
  'association.terms-published': text(
    'Publicou termos de adesão',
    'Published membership terms',
    'Publicó términos de adhesión',
  ),
  'association.partner-invited': text('Convidou uma empresa', 'Invited a company', 'Invitó a una empresa'),
  'association.partner-edited': text(
    'Alterou os dados de folha de uma parceira',
    "Changed a partner's payroll settings",
    'Cambió los datos de nómina de una asociada',
  ),
  'association.partner-ended': text('Encerrou uma parceria', 'Ended a partnership', 'Terminó una alianza'),
  'partnership.accepted': text(
    'Aceitou a parceria com a associação',
    'Accepted the partnership with the association',
    'Aceptó la alianza con la asociación',
  ),
  'partnership.declined': text(
    'Recusou a parceria com a associação',
    'Declined the partnership with the association',
    'Rechazó la alianza con la asociación',
  ),
  'partnership.edited': text(
    'Alterou os dados de folha da parceria',
    "Changed the partnership's payroll settings",
    'Cambió los datos de nómina de la alianza',
  ),
  'partnership.ended': text(
    'Encerrou a parceria com a associação',
    'Ended the partnership with the association',
    'Terminó la alianza con la asociación',
  ),
  'membership.applied': text(
    'Preencheu a ficha de adesão',
    'Filled in the membership form',
    'Completó la ficha de adhesión',
  ),
  'membership.signed': text(
    'Recebeu um termo de adesão assinado',
    'Received signed membership terms',
    'Recibió términos de adhesión firmados',
  ),
  'membership.withdrawn': text('Desistiu da adesão', 'Withdrew an application', 'Desistió de la adhesión'),
  'membership.approved': text('Aprovou uma adesão', 'Approved a membership', 'Aprobó una adhesión'),
  'membership.denied': text('Negou uma adesão', 'Denied a membership', 'Denegó una adhesión'),
  'membership.ended': text('Encerrou uma adesão', 'Ended a membership', 'Terminó una adhesión'),
  'membership.restored': text('Restabeleceu uma adesão', 'Restored a membership', 'Restableció una adhesión'),
  'membership.edited': text('Atualizou a ficha de sócio', 'Updated the member form', 'Actualizó la ficha de socio'),
  'membership.read': text('Abriu a ficha de um sócio', "Opened a member's form", 'Abrió la ficha de un socio'),
  'membership.card-replaced': text(
    'Trocou o código da carteirinha',
    "Replaced the member card's code",
    'Cambió el código del carné',
  ),
  'membership.paper-read': text(
    'Abriu um documento de sócio',
    "Opened a member's paper",
    'Abrió un documento de socio',
  ),
};

export const words = {
  association: text('Associação', 'Association', 'Asociación'),
  partnership: text('Parceria com a associação', 'Partnership with the association', 'Alianza con la asociación'),
  membership: text('Adesão', 'Membership', 'Adhesión'),
  terms: text('Termo de adesão', 'Membership terms', 'Términos de adhesión'),
  name: text('Nome', 'Name', 'Nombre'),
  company: text('Empresa', 'Company', 'Empresa'),
  validFrom: text('Vigência', 'In force from', 'Vigencia'),
  dues: text('Mensalidade', 'Monthly dues', 'Cuota social'),
  cutOffDay: text('Dia de corte', 'Cut-off day', 'Día de corte'),
  duesItemCode: text('Rubrica da mensalidade', 'Payroll item for dues', 'Concepto de la cuota social'),
  loanItemCode: text('Rubrica do empréstimo', 'Payroll item for loans', 'Concepto del préstamo'),
  personalData: text(
    'Suas adesões à associação e os documentos que ela guarda',
    'Your memberships of the association, and the papers that it keeps',
    'Sus adhesiones a la asociación y los documentos que guarda',
  ),
};

export const memberNotices = {
  applied: {
    type: 'membership-applied',
    topic: 'tasks',
    confidential: true,
    title: text('Novo pedido de adesão', 'A new membership application', 'Nueva solicitud de adhesión'),
    body: text(
      'Um pedido assinado aguarda a decisão da associação.',
      "A signed application waits for the association's decision.",
      'Una solicitud firmada espera la decisión de la asociación.',
    ),
  },
  decided: {
    type: 'membership-decided',
    topic: 'requests',
    confidential: true,
    title: text(
      'A associação respondeu ao seu pedido',
      'The association has answered your application',
      'La asociación respondió a su solicitud',
    ),
    body: text('Veja a resposta no portal.', 'See the answer in the portal.', 'Vea la respuesta en el portal.'),
  },
  ended: {
    type: 'membership-ended',
    topic: 'requests',
    confidential: true,
    title: text('Há uma mudança na sua adesão', 'Your membership has changed', 'Hay un cambio en su adhesión'),
    body: text('Veja os detalhes no portal.', 'See the details in the portal.', 'Vea los detalles en el portal.'),
  },
  answered: {
    type: 'partnership-answered',
    topic: 'tasks',
    confidential: true,
    title: text('Mudança em uma parceria', 'A partnership has changed', 'Cambio en una alianza'),
    body: text(
      'A parceria com {company} está {state}.',
      'The partnership with {company} is {state}.',
      'La alianza con {company} está {state}.',
    ),
  },
} satisfies Record<string, Notice>;

export const employerNotices = {
  invited: {
    type: 'partnership-offered',
    topic: 'tasks',
    title: text('Convite da associação', 'An invitation from the association', 'Invitación de la asociación'),
    body: text(
      '{association} convidou {company} para uma parceria.',
      '{association} has invited {company} to be a partner.',
      '{association} invitó a {company} a una alianza.',
    ),
  },
  changed: {
    type: 'partnership-changed',
    topic: 'tasks',
    title: text(
      'A associação alterou a parceria',
      'The association has changed the partnership',
      'La asociación cambió la alianza',
    ),
    body: text('Confira a parceria de {company}.', "Check {company}'s partnership.", 'Revise la alianza de {company}.'),
  },
} satisfies Record<string, Notice>;
