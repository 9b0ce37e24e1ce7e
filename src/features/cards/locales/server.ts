import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';
import type { Notice } from '../../notifications/server/index.ts';

export const refuse = refusalsFrom({
  CARD_MOVED_ON: {
    status: 409,
    detail: text(
      'A situação do cartão {serial} não permite esta ação. Atualize a página.',
      'The state of card {serial} does not allow this. Reload the page.',
      'El estado de la tarjeta {serial} no permite esta acción. Actualice la página.',
    ),
  },
  LINKS_REFUSED: {
    status: 409,
    detail: text(
      'Nenhum cartão foi vinculado. {problems}',
      'No card was linked. {problems}',
      'No se vinculó ninguna tarjeta. {problems}',
    ),
  },
  LOAD_REFUSED: {
    status: 422,
    detail: text(
      'Nenhum cartão foi carregado. {problems}',
      'No card was loaded. {problems}',
      'No se cargó ninguna tarjeta. {problems}',
    ),
  },
  CARD_SHEET_INVALID: {
    status: 422,
    detail: text(
      'Corrija a planilha e envie de novo. {problems}',
      'Correct the spreadsheet and send it again. {problems}',
      'Corrija la planilla y envíela de nuevo. {problems}',
    ),
  },
  LOAD_REPEATED: {
    status: 409,
    detail: text(
      'A carga {number} já pôs estes mesmos valores nestes cartões. Para repeti-la, revise de novo e confirme.',
      'Load {number} already put these same amounts on these cards. To repeat it, review again and confirm.',
      'La carga {number} ya puso estos mismos importes en estas tarjetas. Para repetirla, revise de nuevo y confirme.',
    ),
  },
  KEY_REUSED: {
    status: 409,
    detail: text(
      'Esta carga já foi feita, com outros dados. Confira a lista antes de fazer outra.',
      'This load was already made, with other details. Check the list before making another.',
      'Esta carga ya se hizo, con otros datos. Revise la lista antes de hacer otra.',
    ),
  },
  CARD_IN_USE: {
    status: 409,
    detail: text(
      'O cartão {serial} está ativo. Antes, o financeiro precisa bloqueá-lo.',
      'Card {serial} is active. Finance must first block it.',
      'La tarjeta {serial} está activa. Antes, finanzas debe bloquearla.',
    ),
  },
  CONTRACT_HAS_CARD: {
    status: 409,
    detail: text(
      'O cartão {serial} foi vinculado a um destes contratos.',
      'Card {serial} has been linked to one of these contracts.',
      'La tarjeta {serial} fue vinculada a uno de estos contratos.',
    ),
  },
});

export const faults = {
  more: text('E mais {count}.', 'And {count} more.', 'Y {count} más.'),
  repeated: text(
    'O cartão {serial} aparece mais de uma vez.',
    'Card {serial} appears more than once.',
    'La tarjeta {serial} aparece más de una vez.',
  ),
  notInStock: text(
    'O cartão {serial} não está em estoque.',
    'Card {serial} is not in stock.',
    'La tarjeta {serial} no está en existencia.',
  ),
  notActive: text(
    'O cartão {serial} não está ativo.',
    'Card {serial} is not active.',
    'La tarjeta {serial} no está activa.',
  ),
  otherCompany: text(
    'O cartão {serial} é de outra empresa.',
    'Card {serial} belongs to another company.',
    'La tarjeta {serial} es de otra empresa.',
  ),
  hasCard: text('{name} já tem um cartão.', '{name} already has a card.', '{name} ya tiene una tarjeta.'),
  hasLeft: text(
    'O contrato de {name} terminou.',
    'The contract of {name} has ended.',
    'El contrato de {name} terminó.',
  ),
  own: text(
    'O cartão {serial} é seu: outra pessoa precisa carregá-lo.',
    'Card {serial} is your own: someone else must load it.',
    'La tarjeta {serial} es suya: otra persona debe cargarla.',
  ),
  overLoadLimit: text(
    'O valor do cartão {serial} passa do limite de {limit} por carga.',
    'The amount for card {serial} is over the limit of {limit} for a load.',
    'El importe de la tarjeta {serial} supera el límite de {limit} por carga.',
  ),
  tooManyRows: text(
    'Envie no máximo {count} cartões por vez.',
    'Send at most {count} cards at a time.',
    'Envíe como máximo {count} tarjetas a la vez.',
  ),
  repeatedRow: text(
    'Outra linha já tem este cartão.',
    'Another row already has this card.',
    'Otra fila ya tiene esta tarjeta.',
  ),
  unknownCard: text(
    'A empresa não tem este cartão em uso.',
    'The company has no such card in use.',
    'La empresa no tiene esta tarjeta en uso.',
  ),
  otherHolder: text(
    'A matrícula ou o final não são os do cartão {serial}.',
    'The registration or the last four digits are not those of card {serial}.',
    'La matrícula o los últimos cuatro dígitos no son los de la tarjeta {serial}.',
  ),
  unknownWorker: text(
    'A empresa não tem trabalhador ativo e sem cartão com esta matrícula.',
    'The company has no current worker without a card under this registration.',
    'La empresa no tiene un trabajador activo y sin tarjeta con esta matrícula.',
  ),
};

export const acts = {
  'card.viewed': text('Consultou um cartão', 'Looked at a card', 'Consultó una tarjeta'),
  'card.inspected': text(
    'Consultou o histórico de um cartão, pelo programa de cartões',
    "Read a card's history, for the card programme",
    'Consultó el historial de una tarjeta, por el programa de tarjetas',
  ),
  'card.linked': text('Vinculou um cartão', 'Linked a card', 'Vinculó una tarjeta'),
  'card.unlinked': text('Desvinculou um cartão', 'Unlinked a card', 'Desvinculó una tarjeta'),
  'card.blocked': text('Bloqueou um cartão', 'Blocked a card', 'Bloqueó una tarjeta'),
  'card.unblocked': text('Desbloqueou um cartão', 'Unblocked a card', 'Desbloqueó una tarjeta'),
  'card.replaced': text('Substituiu um cartão', 'Replaced a card', 'Reemplazó una tarjeta'),
  'card-load.made': text('Carregou cartões', 'Loaded cards', 'Cargó tarjetas'),
  'card-load.downloaded': text(
    'Baixou o arquivo de uma carga',
    "Downloaded a load's file",
    'Descargó el archivo de una carga',
  ),
};

export const words = {
  card: text('Cartão', 'Card', 'Tarjeta'),
  cards: text('Cartões', 'Cards', 'Tarjetas'),
  cardNamed: text('Cartão {serial}', 'Card {serial}', 'Tarjeta {serial}'),
  load: text('Carga de cartões', 'Card load', 'Carga de tarjetas'),
  loads: text('Cargas de cartões', 'Card loads', 'Cargas de tarjetas'),
  serial: text('Série', 'Serial', 'Serie'),
  reason: text('Motivo', 'Reason', 'Motivo'),
  number: text('Número', 'Number', 'Número'),
  total: text('Total', 'Total', 'Total'),
  loadEntry: text('Carga {number}: {description}', 'Load {number}: {description}', 'Carga {number}: {description}'),
  loadCharge: text('Tarifa da carga {number}', 'Fee for load {number}', 'Tarifa de la carga {number}'),
  replacement: text(
    'Segunda via: do cartão {from} para o {to}',
    'Replacement: from card {from} to {to}',
    'Reposición: de la tarjeta {from} a la {to}',
  ),
  personalData: text(
    'Seus cartões, com histórico e extrato',
    'Your cards, with their history and statement',
    'Sus tarjetas, con historial y extracto',
  ),
};

const seeInPortal = text(
  'Veja no portal o cartão de final {code}.',
  'See the card ending in {code} in the portal.',
  'Vea en el portal la tarjeta terminada en {code}.',
);
const toHolder = { topic: 'documents', body: seeInPortal } as const;

export const cardNotices = {
  loaded: {
    ...toHolder,
    type: 'card-loaded',
    title: text(
      'Há uma nova carga para o seu cartão',
      'There is a new load for your card',
      'Hay una nueva carga para su tarjeta',
    ),
  },
  blocked: {
    ...toHolder,
    type: 'card-blocked',
    title: text('Seu cartão foi bloqueado', 'Your card was blocked', 'Su tarjeta fue bloqueada'),
  },
  unblocked: {
    ...toHolder,
    type: 'card-unblocked',
    title: text('Seu cartão foi desbloqueado', 'Your card was unblocked', 'Su tarjeta fue desbloqueada'),
  },
  replaced: {
    ...toHolder,
    type: 'card-replaced',
    title: text('Seu cartão foi substituído', 'Your card was replaced', 'Su tarjeta fue reemplazada'),
  },
  lost: {
    type: 'card-blocked-by-holder',
    topic: 'tasks',
    title: text('Um trabalhador bloqueou o cartão', 'A worker blocked their card', 'Un trabajador bloqueó su tarjeta'),
    body: text(
      'O bloqueio do cartão de final {code}, de {worker}, segue ao emissor no próximo arquivo. Se for urgente, ligue para ele.',
      'The block on the card of {worker}, ending in {code}, reaches the issuer in the next file. If it is urgent, call the issuer.',
      'El bloqueo de la tarjeta de {worker}, terminada en {code}, va al emisor en el próximo archivo. Si es urgente, llámelo.',
    ),
  },
} satisfies Record<string, Notice>;
