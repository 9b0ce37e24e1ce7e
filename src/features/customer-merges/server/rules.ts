import { formatTaxId } from '../../../rules/identity.ts';
import { fold } from '../../../rules/names.ts';
import type { MergeRule, StoredRow } from '../../customers/server/index.ts';
import { clashes, records } from '../locales/findings.ts';

const nameOf = (row: StoredRow): string => String(row.name);

function numberName(row: StoredRow, attempt: number): StoredRow {
  const name = `${row.name} (${attempt})`;
  return { name, folded_name: fold(name) };
}

const randomKeys = `
  boletos_reference card_loads_key document_sendings_fingerprint download_links_token evidence_events_chain fees_key
  fundings_key guest_passes_token guest_sessions_token ledger_transactions_key ledger_transactions_reversal
  payments_reference punch_devices_code punch_devices_token signer_privacy_acceptances_once support_grants_token
  transfers_key verification_codes_subject deliveries_version punches_minute vacations_never_overlap`;

/** Only the operator has these rows, or gives out these numbers. */
const operatorsKeys = `
  association_partners_company association_settings_one boletos_subject card_instructions_number
  card_instructions_transfer card_issuer_files_number card_orders_key card_orders_number cards_serial
  cashback_earnings_once club_vouchers_code clubs_name collecting_accounts_kind customer_accounts_tax_id
  customer_merges_former invoice_extras_key invoices_number issued_cards_serial loans_number member_services_name
  memberships_card memberships_number modules_name partner_agreements_name plans_name price_index_values_month
  resellers_tax_id service_contracts_never_overlap service_contracts_number
  solution_offers_solution card_allotments_never_overlap
  card_ranges_never_overlap`;

const settledInCode = `
  approval_flows_default customer_accounts_managed invitations_customer_id_person_id_pk ledger_accounts_owner
  login_links_customer_id_person_id_pk login_links_login login_links_person memberships_open people_cpf people_email`;

const preferencesAndMarkers = `
  approval_reminder_days_day column_mappings_column news_receipts_once notification_preferences_choice
  notifications_occasion push_subscriptions_endpoint retention_settings_customer role_grants_person
  timesheet_reminder_days_customer timesheet_rounds_customer vacation_reminders_customer`;

const listed = (names: string): string[] => names.trim().split(/\s+/);

export const rules: MergeRule[] = [
  { verdict: 'apart', indexes: [...listed(randomKeys), ...listed(operatorsKeys)] },
  { verdict: 'special', indexes: listed(settledInCode) },
  { verdict: 'keep-target', indexes: listed(preferencesAndMarkers) },
  {
    verdict: 'stop',
    indexes: ['companies_tax_id'],
    conflict: clashes.company,
    label: (row) => `${row.name} · ${formatTaxId(String(row.tax_id))}`,
  },
  {
    verdict: 'stop',
    indexes: ['paying_accounts_numbers'],
    conflict: clashes.payingAccount,
    label: (row) => `${row.bank} · ${row.agency} · …${String(row.account).slice(-3)}`,
  },
  {
    verdict: 'stop',
    indexes: ['payments_part'],
    conflict: clashes.payment,
    label: (row) => String(row.reference),
  },
  {
    verdict: 'stop',
    indexes: ['punch_numbers_number'],
    conflict: clashes.punchNumber,
    label: (row) => `…${String(row.number).slice(-4)}`,
  },
  { verdict: 'renumber', indexes: ['requests_code'], records: records.requests, column: 'code' },
  { verdict: 'renumber', indexes: ['payment_batches_number'], records: records.batches, column: 'number' },
  { verdict: 'unite', indexes: ['access_profiles_name'], records: records.profiles, label: nameOf, rename: numberName },
  { verdict: 'unite', indexes: ['absence_reasons_name'], records: records.reasons, label: nameOf, rename: numberName },
  {
    verdict: 'unite',
    indexes: ['document_types_key', 'document_types_name'],
    records: records.documentTypes,
    label: nameOf,
    rename: (row, attempt, clashing) => ({
      ...(clashing.includes('document_types_key') && { key: null }),
      ...(clashing.includes('document_types_name') && numberName(row, attempt)),
    }),
  },
  {
    verdict: 'unite',
    indexes: ['work_schedules_code'],
    records: records.schedules,
    label: (row) => String(row.code),
    rename(row, attempt) {
      const code = `${String(row.code).slice(0, 26)}-${attempt}`;
      return { code, folded_name: fold(`${row.name} ${code}`) };
    },
  },
  { verdict: 'unite', indexes: ['clocks_number'], records: records.clocks, label: (row) => String(row.number) },
];
