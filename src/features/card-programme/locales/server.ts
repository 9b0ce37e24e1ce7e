import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';
import type { Notice } from '../../notifications/server/index.ts';

export const refuse = refusalsFrom({
  TERMS_IN_THE_PAST: {
    status: 422,
    field: 'validFrom',
    detail: text(
      'Escolha hoje ou um dia futuro: o que já foi cobrado não muda.',
      'Choose today or a later day: what has been charged does not change.',
      'Elija hoy o un día futuro: lo ya cobrado no cambia.',
    ),
  },
  NO_INSTRUCTIONS_WAITING: {
    status: 409,
    detail: text(
      'Nenhuma instrução aguarda arquivo. Veja os arquivos já gerados.',
      'No instruction is waiting for a file. See the files already made.',
      'Ninguna instrucción espera un archivo. Vea los archivos ya generados.',
    ),
  },
  WITHDRAWAL_NOT_FILED: {
    status: 409,
    detail: text(
      'Este resgate ainda não está em um arquivo. Gere-o e aguarde a resposta do emissor.',
      "This withdrawal is in no file yet. Make one, and wait for the issuer's answer.",
      'Este retiro aún no está en un archivo. Genérelo y espere la respuesta del emisor.',
    ),
  },
  WITHDRAWAL_CONFIRMED: {
    status: 409,
    detail: text(
      'Este resgate já foi confirmado, e nada mudou agora. Atualize a página.',
      'This withdrawal has already been confirmed, and nothing changed now. Reload the page.',
      'Este retiro ya fue confirmado, y ahora no cambió nada. Actualice la página.',
    ),
  },
  OWN_WITHDRAWAL: {
    status: 403,
    detail: text(
      'Você pediu este resgate: outro administrador precisa confirmá-lo.',
      'You asked for this withdrawal: another administrator must confirm it.',
      'Usted pidió este retiro: otro administrador debe confirmarlo.',
    ),
  },
  RECOVERED_TOO_MUCH: {
    status: 422,
    field: 'recovered',
    detail: text(
      'Informe no máximo o valor pedido, {amount}.',
      'Give at most the amount asked for, {amount}.',
      'Indique como máximo el importe pedido, {amount}.',
    ),
  },
  RANGE_OVERLAPS: {
    status: 409,
    field: 'firstSerial',
    detail: text(
      'A faixa "{name}" já tem as séries de {first} a {last}.',
      'The range "{name}" already has serials {first} to {last}.',
      'El rango "{name}" ya tiene las series de {first} a {last}.',
    ),
  },
  RANGE_IN_USE: {
    status: 409,
    detail: text(
      'Esta faixa já atendeu a um pedido e não pode ser excluída.',
      'This range has served an order, and cannot be deleted.',
      'Este rango ya atendió un pedido y no se puede eliminar.',
    ),
  },
  NOT_ENOUGH_CARDS: {
    status: 409,
    detail: text(
      'Cartões pedidos: {quantity}. Em estoque: {count}. Cadastre ou escolha outra faixa.',
      'Cards ordered: {quantity}. In stock: {count}. Add or choose another range.',
      'Tarjetas pedidas: {quantity}. En existencia: {count}. Registre o elija otro rango.',
    ),
  },
  NO_CARD_PROGRAMME: {
    status: 409,
    detail: text(
      'Este portal ainda não oferece cartões. Fale com o administrador dele.',
      'This portal does not offer cards yet. Ask its administrator.',
      'Este portal aún no ofrece tarjetas. Hable con su administrador.',
    ),
  },
  ORDER_MOVED_ON: {
    status: 409,
    detail: text(
      'A situação deste pedido não permite esta ação. Atualize a página.',
      'The state of this order does not allow this. Reload the page.',
      'El estado de este pedido no permite esta acción. Actualice la página.',
    ),
  },
  OWN_CARD_ORDER: {
    status: 403,
    detail: text(
      'Você fez este pedido. Outro administrador precisa aceitá-lo.',
      'You placed this order. Another administrator must accept it.',
      'Usted hizo este pedido. Otro administrador debe aceptarlo.',
    ),
  },
  KEY_REUSED: {
    status: 409,
    detail: text(
      'Este pedido já foi feito, com outros dados. Confira a lista antes de fazer outro.',
      'This order was already placed, with other details. Check the list before placing another.',
      'Este pedido ya se hizo, con otros datos. Revise la lista antes de hacer otro.',
    ),
  },
  COMPANY_AWAITS_CARDS: {
    status: 409,
    detail: text(
      'O pedido de cartões {number}, de {companyName}, está em andamento.',
      'Card order {number}, of {companyName}, is under way.',
      'El pedido de tarjetas {number}, de {companyName}, está en curso.',
    ),
  },
});

export const acts = {
  'card-file.made': text(
    'Gerou um arquivo para o emissor',
    'Made a file for the issuer',
    'Generó un archivo para el emisor',
  ),
  'card-file.downloaded': text(
    'Baixou um arquivo do emissor',
    "Downloaded an issuer's file",
    'Descargó un archivo del emisor',
  ),
  'card-withdrawal.confirmed': text(
    'Confirmou um resgate de cartão',
    'Confirmed a withdrawal from a card',
    'Confirmó un retiro de una tarjeta',
  ),
  'card-terms.set': text(
    'Definiu tarifas e limites de cartões',
    'Set card fees and limits',
    'Definió tarifas y límites de tarjetas',
  ),
  'card-range.created': text(
    'Cadastrou uma faixa de cartões',
    'Added a range of cards',
    'Registró un rango de tarjetas',
  ),
  'card-range.deleted': text(
    'Excluiu uma faixa de cartões',
    'Deleted a range of cards',
    'Eliminó un rango de tarjetas',
  ),
  'card-order.placed': text('Pediu cartões', 'Ordered cards', 'Pidió tarjetas'),
  'card-order.cancelled': text(
    'Cancelou um pedido de cartões',
    'Cancelled a card order',
    'Canceló un pedido de tarjetas',
  ),
  'card-order.accepted': text('Aceitou um pedido de cartões', 'Accepted a card order', 'Aceptó un pedido de tarjetas'),
  'card-order.refused': text('Recusou um pedido de cartões', 'Refused a card order', 'Rechazó un pedido de tarjetas'),
  'card-order.shipped': text('Enviou um pedido de cartões', 'Shipped a card order', 'Envió un pedido de tarjetas'),
};

export const words = {
  issuerFile: text('Arquivo do emissor', "Issuer's file", 'Archivo del emisor'),
  records: text('Registros', 'Records', 'Registros'),
  withdrawal: text('Resgate de cartão', 'Withdrawal from a card', 'Retiro de una tarjeta'),
  serial: text('Série', 'Serial', 'Serie'),
  amount: text('Valor pedido', 'Amount asked for', 'Importe pedido'),
  recovered: text('Recuperado', 'Recovered', 'Recuperado'),
  terms: text('Tarifas e limites de cartões', 'Card fees and limits', 'Tarifas y límites de tarjetas'),
  validFrom: text('Vale a partir de', 'Applies from', 'Rige desde'),
  issueFee: text('Tarifa de emissão', 'Issue fee', 'Tarifa de emisión'),
  replacementFee: text('Tarifa de segunda via', 'Replacement fee', 'Tarifa de reposición'),
  loadFee: text('Tarifa de carga', 'Load fee', 'Tarifa de carga'),
  loadLimit: text('Limite por carga', 'Limit for a load', 'Límite por carga'),
  range: text('Faixa de cartões', 'Range of cards', 'Rango de tarjetas'),
  name: text('Nome', 'Name', 'Nombre'),
  firstSerial: text('Primeira série', 'First serial', 'Primera serie'),
  lastSerial: text('Última série', 'Last serial', 'Última serie'),
  order: text('Pedido de cartões', 'Card order', 'Pedido de tarjetas'),
  orders: text('Pedidos de cartões', 'Card orders', 'Pedidos de tarjetas'),
  number: text('Número', 'Number', 'Número'),
  quantity: text('Quantidade', 'Quantity', 'Cantidad'),
  reason: text('Motivo', 'Reason', 'Motivo'),
  issueCharge: text(
    'Emissão de cartões: pedido {number}',
    'Card issue: order {number}',
    'Emisión de tarjetas: pedido {number}',
  ),
};

export const orderNotices = {
  requested: {
    type: 'card-order-placed',
    topic: 'tasks',
    title: text('Novo pedido de cartões', 'A new card order', 'Nuevo pedido de tarjetas'),
    body: text('{company} fez o pedido {code}.', '{company} placed order {code}.', '{company} hizo el pedido {code}.'),
  },
  refused: {
    type: 'card-order-refused',
    topic: 'tasks',
    title: text('Pedido de cartões recusado', 'Card order refused', 'Pedido de tarjetas rechazado'),
    body: text(
      'Veja no portal o motivo da recusa do pedido {code}.',
      'The portal says why order {code} was refused.',
      'Vea en el portal el motivo del rechazo del pedido {code}.',
    ),
  },
  shipped: {
    type: 'card-order-shipped',
    topic: 'tasks',
    title: text('Seus cartões foram enviados', 'Your cards have been shipped', 'Sus tarjetas fueron enviadas'),
    body: text(
      'Quando o pedido {code} chegar, vincule os cartões aos trabalhadores.',
      'When order {code} arrives, link the cards to workers.',
      'Cuando llegue el pedido {code}, vincule las tarjetas a los trabajadores.',
    ),
  },
} satisfies Record<string, Notice>;
