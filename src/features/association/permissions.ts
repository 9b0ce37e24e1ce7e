import type { Permission } from '../../platform/shared/permission.ts';
import { text } from '../../rules/language.ts';

// None is kept by a visitor but HR's sight of its partnerships: whoever views the portal as a worker is the employer.
export const associationPermissions = {
  own: {
    id: 'association.own',
    name: text('Associar-se e usar a carteirinha', 'Join and use the member card', 'Asociarse y usar el carné'),
    accessCode: 'association',
    heldBy: ['EMPREGADO'],
  },
  view: {
    id: 'association.view',
    name: text(
      'Ver sócios e empresas parceiras',
      'See members and partner companies',
      'Ver socios y empresas asociadas',
    ),
    accessCode: 'association',
    heldBy: ['ASSEMAT'],
  },
  decide: {
    id: 'association.decide',
    name: text('Decidir adesões e desligar sócios', 'Decide and end memberships', 'Decidir adhesiones y dar de baja'),
    accessCode: 'association',
    heldBy: ['ASSEMAT'],
  },
  papers: {
    id: 'association.papers',
    name: text('Abrir documentos dos sócios', "Open members' papers", 'Abrir documentos de los socios'),
    accessCode: 'association',
    heldBy: ['ASSEMAT'],
  },
  configure: {
    id: 'association.configure',
    name: text(
      'Configurar a associação, seus termos e parcerias',
      'Set up the association, its terms and partnerships',
      'Configurar la asociación, sus términos y alianzas',
    ),
    accessCode: 'association',
    heldBy: ['ASSEMAT'],
  },
  viewPartnerships: {
    id: 'partnerships.view',
    name: text(
      'Ver a parceria com a associação',
      'See the partnership with the association',
      'Ver la alianza con la asociación',
    ),
    accessCode: 'association',
    heldBy: ['RH'],
    visitors: 'all',
  },
  consent: {
    id: 'partnerships.consent',
    name: text(
      'Aceitar e encerrar a parceria com a associação',
      'Accept and end the partnership with the association',
      'Aceptar y terminar la alianza con la asociación',
    ),
    accessCode: 'association',
    heldBy: ['RH'],
  },
} satisfies Record<string, Permission>;
