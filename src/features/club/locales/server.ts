import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';

export const refuse = refusalsFrom({
  CLUB_EXISTS: {
    status: 409,
    field: 'name',
    detail: text(
      'Já existe um clube com este nome.',
      'Another club has this name.',
      'Ya existe un club con este nombre.',
    ),
  },
  CLUB_CUSTOMER_UNKNOWN: {
    status: 422,
    field: 'customerIds',
    detail: text(
      'Um dos clientes não existe mais. Escolha-os de novo.',
      'One of the customers no longer exists. Choose them again.',
      'Uno de los clientes ya no existe. Elíjalos de nuevo.',
    ),
  },
  CLUB_IN_USE: {
    status: 409,
    detail: text(
      'Este clube tem ofertas ou já teve participantes. Desative-o em vez de excluir.',
      'This club has offers or has had participants. Switch it off instead.',
      'Este club tiene ofertas o ya tuvo participantes. Desactívelo en lugar de eliminarlo.',
    ),
  },
  OFFER_HAS_VOUCHERS: {
    status: 409,
    detail: text(
      'Esta oferta já emitiu vouchers: não pode ser excluída nem mudar de clube. Você pode pausá-la.',
      'This offer has issued vouchers: it cannot be deleted or moved to another club. You can pause it.',
      'Esta oferta ya emitió cupones: no se puede eliminar ni cambiar de club. Puede pausarla.',
    ),
  },
  LIMIT_BELOW_ISSUED: {
    status: 422,
    field: 'totalLimit',
    detail: text(
      'O limite não pode ficar abaixo do que já foi emitido: {issuedCount}.',
      'The limit cannot be below the number already issued: {issuedCount}.',
      'El límite no puede ser menor que lo ya emitido: {issuedCount}.',
    ),
  },
  CLUB_NEEDS_CONTRACT: {
    status: 403,
    detail: text(
      'O clube é para quem tem contrato de trabalho em vigor.',
      'The club is for people whose employment has not ended.',
      'El club es para quien tiene un contrato de trabajo vigente.',
    ),
  },
  CLUB_CONSENT_REQUIRED: {
    status: 409,
    detail: text(
      'Para pegar vouchers, participe de {club} informando seu e-mail e seu celular.',
      'To take vouchers, join {club} with your e-mail and cell phone.',
      'Para obtener cupones, únase a {club} con su correo y su celular.',
    ),
  },
  OFFER_SOLD_OUT: {
    status: 409,
    detail: text(
      'Os vouchers desta oferta acabaram.',
      'This offer has no vouchers left.',
      'Los cupones de esta oferta se agotaron.',
    ),
  },
  OFFER_CLOSED: {
    status: 409,
    detail: text(
      'Esta oferta não está disponível hoje.',
      'This offer is not available today.',
      'Esta oferta no está disponible hoy.',
    ),
  },
  VOUCHER_LIMIT_REACHED: {
    status: 409,
    detail: text(
      'Você atingiu o limite desta oferta: {limit} por pessoa.',
      "You have reached this offer's limit: {limit} for each person.",
      'Alcanzó el límite de esta oferta: {limit} por persona.',
    ),
  },
  VOUCHER_NOT_VALID: {
    status: 409,
    detail: text(
      'Este voucher já foi usado, venceu ou foi cancelado.',
      'This voucher has been used, has expired or was cancelled.',
      'Este cupón ya se usó, venció o fue cancelado.',
    ),
  },
});

export const acts = {
  'club.created': text('Criou um clube', 'Created a club', 'Creó un club'),
  'club.edited': text('Alterou um clube', 'Changed a club', 'Modificó un club'),
  'club.deleted': text('Excluiu um clube', 'Deleted a club', 'Eliminó un club'),
  'club-offer.created': text('Criou uma oferta', 'Created an offer', 'Creó una oferta'),
  'club-offer.edited': text('Alterou uma oferta', 'Changed an offer', 'Modificó una oferta'),
  'club-offer.deleted': text('Excluiu uma oferta', 'Deleted an offer', 'Eliminó una oferta'),
  'club-consent.given': text(
    'Consentiu em participar de um clube',
    'Consented to join a club',
    'Consintió en unirse a un club',
  ),
  'club-consent.corrected': text(
    'Corrigiu os contatos dados a um clube',
    'Corrected the contacts given to a club',
    'Corrigió los contactos dados a un club',
  ),
  'club-consent.revoked': text(
    'Revogou um consentimento dado a um clube',
    'Revoked a consent given to a club',
    'Revocó un consentimiento dado a un club',
  ),
  'club-voucher.issued': text('Pegou um voucher', 'Took a voucher', 'Obtuvo un cupón'),
  'club-voucher.used': text('Marcou um voucher como usado', 'Marked a voucher used', 'Marcó un cupón como usado'),
  'club-voucher.listed': text(
    'Consultou vouchers e seus titulares',
    'Read vouchers and their holders',
    'Consultó cupones y sus titulares',
  ),
};

export const words = {
  club: text('Clube de vantagens', 'Advantage club', 'Club de ventajas'),
  offer: text('Oferta do clube', 'Club offer', 'Oferta del club'),
  name: text('Nome', 'Name', 'Nombre'),
  description: text('Descrição', 'Description', 'Descripción'),
  url: text('Site', 'Site', 'Sitio'),
  active: text('Ativo', 'Active', 'Activo'),
  customers: text('Clientes', 'Customers', 'Clientes'),
  partner: text('Parceiro', 'Partner', 'Aliado'),
  category: text('Categoria', 'Category', 'Categoría'),
  city: text('Cidade', 'City', 'Ciudad'),
  state: text('UF', 'State', 'Estado'),
  coupon: text('Código do parceiro', "Partner's code", 'Código del aliado'),
  startsOn: text('Início', 'Start', 'Inicio'),
  endsOn: text('Fim', 'End', 'Fin'),
  totalLimit: text('Total de vouchers', 'Vouchers in all', 'Total de cupones'),
  personLimit: text('Vouchers por pessoa', 'Vouchers for each person', 'Cupones por persona'),
  validDays: text('Validade em dias', 'Days valid', 'Validez en días'),
  personalData: text(
    'Seus consentimentos e vouchers do clube de vantagens.',
    'Your consents and vouchers in the advantage club.',
    'Sus consentimientos y cupones del club de ventajas.',
  ),
};
