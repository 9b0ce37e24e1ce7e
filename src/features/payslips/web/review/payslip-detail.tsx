import { Group, Stack, Text, Title } from '@mantine/core';
import { IconArrowRight } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../../../../platform/web/i18n/language.ts';
import { formatPeriod } from '../../../../rules/calendar.ts';
import { formatCpf, formatTaxId } from '../../../../rules/identity.ts';
import { sheetTypeNames } from '../../../../rules/payslip.ts';
import { DismissButton } from '../../../imports/web/dismiss-button.tsx';
import { isOpen } from '../../../imports/web/import.ts';
import { RecordBadge, RecordReason } from '../../../imports/web/record-state.tsx';
import { type Amendment, AmendmentForm, AmendmentMenu } from './amendments.tsx';
import classes from './payslip-detail.module.css';
import { PayslipPreview, type PreviewProps } from './payslip-preview.tsx';
import { Resolution } from './resolution.tsx';
import { nameOf, type ReviewedPayslip } from './reviewed-payslip.ts';

interface PayslipDetailProps extends PreviewProps {
  /** False inside a dialog, whose title is already the name. */
  titled: boolean;
}

export function PayslipDetail({ titled, ...preview }: PayslipDetailProps): ReactElement {
  const { t } = useTranslation('payslips/web/review');
  const language = useLanguage();
  const { source, payslip } = preview;
  const { state, period, sheetType, second, where } = payslip;
  const [amendment, setAmendment] = useState<Amendment>();
  const amendable = source.file && source.can.review && payslip.to && isOpen(payslip);
  const facts = [
    period && formatPeriod(period, language),
    sheetTypeNames[sheetType][language],
    second && t(`second.${second}`),
    source.file && where,
  ];

  return (
    <Stack gap="md">
      <Group justify="space-between" align="flex-start" gap="xs">
        <div style={{ flex: '1 1 14rem' }}>
          <Group gap="xs" mb={4} style={{ rowGap: 2 }}>
            {titled && <Title order={2}>{nameOf(payslip)}</Title>}
            <RecordBadge state={state} />
          </Group>
          <Text size="sm" c="dimmed">
            {facts.filter(Boolean).join(' · ')}
          </Text>
        </div>
        <Group gap={6}>
          {amendable && <AmendmentMenu payslip={payslip} onChoose={setAmendment} />}
          <DismissButton source={source} records={[payslip]} size="xs" />
        </Group>
      </Group>
      {source.file && <Match payslip={payslip} />}
      {amendable && amendment && (
        <AmendmentForm
          source={source}
          payslip={payslip}
          amendment={amendment}
          onClose={() => setAmendment(undefined)}
        />
      )}
      {state === 'held' && source.can.review ? (
        <Resolution key={payslip.reason?.code} source={source} payslip={payslip} />
      ) : (
        state !== 'dismissed' && <RecordReason record={payslip} />
      )}
      <PayslipPreview {...preview} />
    </Stack>
  );
}

/** What the file says of the worker, set against who will get it. */
function Match({ payslip: { file, to, matchedBy } }: { payslip: ReviewedPayslip }): ReactElement {
  const { t } = useTranslation('payslips/web/review');
  return (
    <div className={classes.match}>
      <Identity
        label={t('detail.inFile')}
        name={file.name ?? t('detail.noName')}
        cpf={file.cpf}
        registration={file.registration}
        companyName={file.companyName ?? (file.companyCnpj && formatTaxId(file.companyCnpj))}
      />
      <IconArrowRight size={18} aria-hidden />
      {to ? (
        <Identity label={t(`detail.matchedBy.${matchedBy ?? 'hr'}`)} {...to} />
      ) : (
        <Identity label={t('detail.to')} name={t('detail.nobody')} cpf={null} registration={null} companyName={null} />
      )}
    </div>
  );
}

interface IdentityProps {
  label: string;
  name: string;
  cpf: string | null;
  registration: string | null;
  companyName: string | null;
}

function Identity({ label, name, cpf, registration, companyName }: IdentityProps): ReactElement {
  const { t } = useTranslation('payslips/web/review');
  const numbers = [registration && t('registration', { registration }), cpf && `CPF ${formatCpf(cpf)}`];
  return (
    <div>
      <Text fz={12} fw={560} c="dimmed">
        {label}
      </Text>
      <Text size="sm" fw={580}>
        {name}
      </Text>
      <Text fz={13} c="dimmed">
        {numbers.filter(Boolean).join(' · ')}
      </Text>
      <Text fz={13} c="dimmed">
        {companyName}
      </Text>
    </div>
  );
}
