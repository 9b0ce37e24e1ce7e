import { serialOf } from './serial.ts';

export const contacts = { email: 'clube@example.com', cellPhone: '(11) 99999-0001', agrees: true };

export async function aClub(admin, customerIds, overrides = {}) {
  const name = `Clube ${serialOf('clubs')}`;
  return { name, ...(await admin.ok('POST', '/clubs', { name, customerIds, ...overrides })) };
}

export const offerFields = (club, overrides = {}) => ({
  clubId: club.id,
  title: 'Desconto',
  partnerName: 'Loja de Teste',
  description: 'Dez por cento.',
  category: 'shopping',
  startsOn: '2020-01-01',
  ...overrides,
});

export const anOffer = (admin, club, overrides) => admin.ok('POST', '/club-offers', offerFields(club, overrides));
export const join = (client, club) => client.ok('POST', '/me/club-consents', { clubId: club.id, ...contacts });
