import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';
import type { Notice } from '../../notifications/server/index.ts';

export const refuse = refusalsFrom({
  AGREEMENT_EXISTS: {
    status: 409,
    field: 'name',
    detail: text(
      'Já existe um convênio com este nome.',
      'Another agreement has this name.',
      'Ya existe un convenio con este nombre.',
    ),
  },
  SERVICE_EXISTS: {
    status: 409,
    field: 'name',
    detail: text(
      'Já existe um serviço com este nome.',
      'Another service has this name.',
      'Ya existe un servicio con este nombre.',
    ),
  },
  OWN_BENEFIT: {
    status: 403,
    detail: text(
      'Este registro é seu: outra pessoa da associação precisa cuidar dele.',
      'This record is your own: someone else at the association must handle it.',
      'Este registro es suyo: otra persona de la asociación debe atenderlo.',
    ),
  },
  PURCHASE_IN_THE_FUTURE: {
    status: 422,
    field: 'day',
    detail: text(
      'A data da compra não pode ser futura.',
      'A purchase cannot be dated in the future.',
      'La fecha de la compra no puede ser futura.',
    ),
  },
  PURCHASE_OUTSIDE_MEMBERSHIP: {
    status: 422,
    field: 'day',
    detail: text(
      '{name} não fazia parte da associação nesta data.',
      '{name} was not a member on this day.',
      '{name} no formaba parte de la asociación en esta fecha.',
    ),
  },
  AGREEMENT_NOT_IN_FORCE: {
    status: 422,
    field: 'agreementId',
    detail: text(
      'O convênio com {name} está suspenso ou não vigorava na data da compra.',
      'The agreement with {name} is suspended, or was not in force on the day of the purchase.',
      'El convenio con {name} está suspendido o no estaba vigente en la fecha de la compra.',
    ),
  },
  NO_CASHBACK_RULE: {
    status: 422,
    field: 'agreementId',
    detail: text(
      'Nenhuma regra dá cashback em {name} nesta data. Confira as regras.',
      'No rule gives cashback at {name} on this day. Check the rules.',
      'Ninguna regla da cashback en {name} en esta fecha. Revise las reglas.',
    ),
  },
  PURCHASE_TOO_SMALL: {
    status: 422,
    field: 'amount',
    detail: text(
      'Esta compra renderia menos de um centavo.',
      'This purchase would earn less than a centavo.',
      'Esta compra rendiría menos de un centavo.',
    ),
  },
  PURCHASE_RECORDED: {
    status: 409,
    field: 'receipt',
    detail: text(
      'O comprovante {receipt} deste conveniado já rendeu cashback.',
      "This partner's receipt {receipt} has already earned cashback.",
      'El comprobante {receipt} de este aliado ya generó cashback.',
    ),
  },
  EARNING_REVERSED: {
    status: 409,
    detail: text(
      'Este crédito já foi estornado.',
      'This earning has already been reversed.',
      'Este crédito ya fue revertido.',
    ),
  },
  CASHBACK_TOO_LOW: {
    status: 422,
    detail: text(
      'Seu saldo de cashback é de {balance}. Escolha um valor que caiba nele.',
      'Your cashback balance is {balance}. Use no more than that.',
      'Su saldo de cashback es de {balance}. No use más que eso.',
    ),
  },
  CASHBACK_ABOVE_PRICE: {
    status: 422,
    field: 'cashback',
    detail: text(
      'O serviço custa {price}. Escolha um valor que caiba nele.',
      'The service costs {price}. Use no more than that.',
      'El servicio cuesta {price}. No use más que eso.',
    ),
  },
  SERVICE_WITHDRAWN: {
    status: 409,
    detail: text(
      'Este serviço não é mais oferecido.',
      'This service is no longer offered.',
      'Este servicio ya no se ofrece.',
    ),
  },
  SERVICE_ALREADY_ASKED: {
    status: 409,
    detail: text(
      'Você já pediu este serviço. Aguarde a resposta da associação.',
      "You have already asked for this service. Wait for the association's answer.",
      'Ya pidió este servicio. Espere la respuesta de la asociación.',
    ),
  },
  PAYOUT_WAITING: {
    status: 409,
    detail: text(
      'Você já tem um resgate aguardando. Peça outro depois da resposta.',
      'You already have a payout waiting. Ask for another once it is answered.',
      'Ya tiene un retiro en espera. Pida otro después de la respuesta.',
    ),
  },
  PAYOUT_NOT_CANCELLABLE: {
    status: 409,
    detail: text(
      'O Pix pode já ter sido enviado. Para desistir do resgate, fale com a associação.',
      'The Pix may already have been sent. To give up the payout, talk to the association.',
      'Puede que el Pix ya se haya enviado. Para desistir del retiro, hable con la asociación.',
    ),
  },
  MEMBER_REQUEST_CLOSED: {
    status: 409,
    detail: text(
      'Este pedido já foi respondido ou cancelado. Atualize a página.',
      'This request has already been answered or cancelled. Reload the page.',
      'Este pedido ya fue respondido o cancelado. Actualice la página.',
    ),
  },
});

export const answeredNotice: Notice = {
  type: 'member-request-answered',
  topic: 'requests',
  confidential: true,
  title: text('Seu pedido foi respondido', 'Your request has been answered', 'Su pedido fue respondido'),
  body: text('Veja a resposta no portal.', 'The answer is in the portal.', 'Vea la respuesta en el portal.'),
};

export const acts = {
  'partner-agreement.created': text('Cadastrou um convênio', 'Recorded an agreement', 'Registró un convenio'),
  'partner-agreement.edited': text('Alterou um convênio', 'Changed an agreement', 'Modificó un convenio'),
  'member-service.created': text(
    'Cadastrou um serviço aos sócios',
    'Added a service for members',
    'Registró un servicio a los socios',
  ),
  'member-service.edited': text(
    'Alterou um serviço aos sócios',
    'Changed a service for members',
    'Modificó un servicio a los socios',
  ),
  'cashback-rule.created': text('Criou uma regra de cashback', 'Created a cashback rule', 'Creó una regla de cashback'),
  'cashback-rule.edited': text(
    'Alterou uma regra de cashback',
    'Changed a cashback rule',
    'Modificó una regla de cashback',
  ),
  'cashback.earned': text('Creditou cashback', 'Credited cashback', 'Acreditó cashback'),
  'cashback.reversed': text('Estornou cashback', 'Reversed cashback', 'Revirtió cashback'),
  'cashback.statement-read': text(
    'Consultou um extrato de cashback',
    'Read a cashback statement',
    'Consultó un extracto de cashback',
  ),
  'member-request.filed': text(
    'Fez um pedido à associação',
    'Made a request to the association',
    'Hizo un pedido a la asociación',
  ),
  'member-request.done': text(
    'Atendeu o pedido de um sócio',
    "Met a member's request",
    'Atendió el pedido de un socio',
  ),
  'member-request.refused': text(
    'Recusou o pedido de um sócio',
    "Refused a member's request",
    'Rechazó el pedido de un socio',
  ),
  'member-request.cancelled': text(
    'Cancelou um pedido à associação',
    'Cancelled a request to the association',
    'Canceló un pedido a la asociación',
  ),
};

export const words = {
  earned: text('Cashback: {source}', 'Cashback: {source}', 'Cashback: {source}'),
  spent: text('Usado em {service}', 'Spent on {service}', 'Usado en {service}'),
  paidOut: text('Resgate por Pix', 'Payout by Pix', 'Retiro por Pix'),
  cancelled: text('pedido cancelado', 'request cancelled', 'pedido cancelado'),
  name: text('Nome', 'Name', 'Nombre'),
  description: text('Descrição', 'Description', 'Descripción'),
  active: text('Ativo', 'Active', 'Activo'),
  startsOn: text('Início', 'Start', 'Inicio'),
  endsOn: text('Fim', 'End', 'Fin'),
  amount: text('Valor', 'Amount', 'Valor'),
  rate: text('Percentual', 'Percentage', 'Porcentaje'),
  personalData: text(
    'Seu cashback e seus pedidos à associação.',
    'Your cashback, and your requests to the association.',
    'Su cashback y sus pedidos a la asociación.',
  ),
};
