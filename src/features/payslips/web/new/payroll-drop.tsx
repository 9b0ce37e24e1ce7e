import { Stack, Text } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MonthInput } from '../../../../platform/web/inputs/date-inputs.tsx';
import { Section } from '../../../../platform/web/page/section.tsx';
import { isPeriod } from '../../../../rules/calendar.ts';
import { sheetTypes } from '../../../../rules/payslip.ts';
import { CompanySelect, SheetTypeSelect } from '../../../imports/web/default-fields.tsx';
import { ImportDropzone } from '../../../imports/web/import-dropzone.tsx';
import classes from './new-payslip.module.css';
import type { Corrected } from './typed-payslip.ts';

const steps = ['read', 'review', 'publish'] as const;

export function PayrollDrop({ corrected }: { corrected: Corrected | undefined }): ReactElement {
  const { t } = useTranslation(['payslips/web/new', 'imports']);
  const [companyId, setCompanyId] = useState(corrected?.companyId);
  const [period, setPeriod] = useState(corrected?.period ?? '');
  const [sheetType, setSheetType] = useState(corrected?.sheetType);
  const [typing, setTyping] = useState(false);
  const faulty = period !== '' && !isPeriod(period);
  const placeholder = t('imports:defaults.fromFile');

  return (
    <div className={classes.columns}>
      <Stack gap="lg">
        <ImportDropzone
          label={t(corrected ? 'correction.drop' : 'file.drop')}
          fields={{ kind: 'payslips', companyId, period, sheetType }}
          disabled={faulty}
        />
        <ol className={classes.steps}>
          {steps.map((step) => (
            <li key={step}>
              <Text size="sm" fw={580}>
                {t(`file.${step}`)}
              </Text>
              <Text fz={13} c="dimmed">
                {t(corrected && step === 'review' ? 'correction.reviewDetail' : `file.${step}Detail`)}
              </Text>
            </li>
          ))}
        </ol>
      </Stack>
      <Section title={t('file.defaults')} description={t('file.defaultsDetail')}>
        <CompanySelect
          placeholder={placeholder}
          clearable
          value={companyId ?? null}
          onChange={(id) => setCompanyId(id ?? undefined)}
        />
        <MonthInput
          label={t('imports:defaults.period')}
          value={period}
          onChange={setPeriod}
          onFocus={() => setTyping(true)}
          onBlur={() => setTyping(false)}
          error={faulty && !typing && t('file.invalidPeriod')}
        />
        <SheetTypeSelect
          placeholder={placeholder}
          clearable
          value={sheetType ?? null}
          onChange={(chosen) => setSheetType(sheetTypes.find((type) => type === chosen))}
        />
      </Section>
    </div>
  );
}
