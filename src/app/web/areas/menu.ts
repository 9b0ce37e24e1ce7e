import {
  IconBell,
  IconBuilding,
  IconFileImport,
  IconHistory,
  IconHome,
  IconReceipt2,
  IconShieldCheck,
  IconUsers,
} from '@tabler/icons-react';
import { text } from '../../../rules/language.ts';
import type { MenuPlace } from './route-table.ts';

export const sections = {
  payroll: text('Folha de pagamento', 'Payroll', 'Nómina'),
  payments: text('Pagamentos', 'Payments', 'Pagos'),
  balances: text('Saldos e cartões', 'Balances and cards', 'Saldos y tarjetas'),
  loans: text('Empréstimos', 'Loans', 'Préstamos'),
  association: text('Associação e clube', 'Association and club', 'Asociación y club'),
  customers: text('Clientes', 'Customers', 'Clientes'),
  billing: text('Planos e faturamento', 'Plans and billing', 'Planes y facturación'),
  operations: text('Operação', 'Operations', 'Operación'),
  requests: text('Solicitações e férias', 'Requests and vacations', 'Solicitudes y vacaciones'),
  time: text('Ponto', 'Time clock', 'Asistencia'),
  documents: text('Documentos e assinaturas', 'Documents and signatures', 'Documentos y firmas'),
  communication: text('Comunicação', 'Communication', 'Comunicación'),
  analysis: text('Relatórios e indicadores', 'Reports and indicators', 'Informes e indicadores'),
  files: text('Entrada de arquivos', 'Incoming files', 'Entrada de archivos'),
  records: text('Cadastros', 'Records', 'Registros'),
  archive: text('Acervo', 'Archive', 'Archivo'),
  access: text('Acesso e segurança', 'Access and security', 'Acceso y seguridad'),
};

/** The places that several areas share. An entry that only one area has may be written in its table. */
export const menu = {
  home: { icon: IconHome, label: text('Início', 'Home', 'Inicio') },
  notifications: { icon: IconBell, label: text('Notificações', 'Notifications', 'Notificaciones') },
  payslips: {
    section: sections.payroll,
    icon: IconReceipt2,
    label: text('Holerites', 'Payslips', 'Recibos'),
    searchable: true,
  },
  imports: { section: sections.files, icon: IconFileImport, label: text('Importações', 'Imports', 'Importaciones') },
  workers: {
    section: sections.records,
    icon: IconUsers,
    label: text('Trabalhadores', 'Workers', 'Trabajadores'),
    searchable: true,
  },
  companies: {
    section: sections.records,
    icon: IconBuilding,
    label: text('Empresas', 'Companies', 'Empresas'),
    searchable: true,
  },
  accessProfiles: {
    section: sections.access,
    icon: IconShieldCheck,
    label: text('Perfis de acesso', 'Access profiles', 'Perfiles de acceso'),
  },
  auditTrail: {
    section: sections.access,
    icon: IconHistory,
    label: text('Histórico de registros', 'Audit trail', 'Historial de registros'),
  },
} satisfies Record<string, MenuPlace>;
