import { Paper, Title } from '@mantine/core';
import { IconPigMoney } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Money } from '../../../platform/web/display/money.tsx';
import { formatDay } from '../../../rules/calendar.ts';
import { formatCpf, formatTaxId } from '../../../rules/identity.ts';
import { OriginalPages } from '../../deliveries/web/original-pages.tsx';
import { NetPay } from './net-pay.tsx';
import { PayItems } from './pay-items.tsx';
import type { Payslip, Reader } from './payslip.ts';
import classes from './payslip-sheet.module.css';

interface SheetProps {
  payslip: Payslip;
  reader: Reader;
}

/** The payslip itself, in the order in which people read one: the net, what makes it up, then the small print. */
export function PayslipSheet({ payslip, reader }: SheetProps): ReactElement {
  return (
    <Paper component="article" withBorder shadow="xs" className={classes.sheet}>
      <NetPay payslip={payslip} reader={reader} />
      {payslip.items.length > 0 ? (
        <PayItems payslip={payslip} reader={reader} />
      ) : (
        <div className={classes.pages}>
          <OriginalPages kind="payslips" delivery={payslip} />
        </div>
      )}
      <Bases payslip={payslip} reader={reader} />
      <Parties payslip={payslip} />
    </Paper>
  );
}

const baseAmounts = ['salary', 'inssBase', 'inss', 'fgtsBase', 'irrfBase', 'irrf'] as const;

function Bases({ payslip: { bases }, reader }: SheetProps): ReactElement | null {
  const { t } = useTranslation('payslips');
  if (Object.values(bases).every((value) => value === null)) return null;
  return (
    <div className={classes.part}>
      <Title order={2} className={classes.heading}>
        {t(`${reader}.bases`)}
      </Title>
      {bases.fgts !== null && (
        <div className={classes.fgts}>
          <IconPigMoney size={22} aria-hidden />
          <b>{t('bases.fgts')}</b> <Money value={bases.fgts} fw={600} />
          <small>{t(`${reader}.fgtsHint`)}</small>
        </div>
      )}
      <DescriptionList>
        {baseAmounts
          .filter((name) => bases[name] !== null)
          .map((name) => (
            <Description key={name} label={t(`bases.${name}`)}>
              <Money value={bases[name]} />
            </Description>
          ))}
        {bases.dependents !== null && <Description label={t('bases.dependents')}>{bases.dependents}</Description>}
      </DescriptionList>
    </div>
  );
}

function Parties({ payslip }: { payslip: Payslip }): ReactElement {
  const { t } = useTranslation('payslips');
  const { company, worker, position, department, cbo, admissionDate } = payslip;
  return (
    <div className={classes.part}>
      <Title order={2} className={classes.heading}>
        {t('parties.title')}
      </Title>
      <div className={classes.parties}>
        <DescriptionList>
          <Description label={t('parties.employer')} wide>
            {company.name}
            <span className={classes.taxId}>
              {company.taxId.length === 11 ? 'CPF' : 'CNPJ'} {formatTaxId(company.taxId)}
            </span>
          </Description>
        </DescriptionList>
        <DescriptionList>
          <Description label={t('parties.worker')} wide>
            {worker.name}
            <span className={classes.taxId}>CPF {formatCpf(worker.cpf)}</span>
          </Description>
          {worker.registration && <Description label={t('parties.registration')}>{worker.registration}</Description>}
          {admissionDate && <Description label={t('parties.admission')}>{formatDay(admissionDate)}</Description>}
          {position && <Description label={t('parties.position')}>{position}</Description>}
          {department && <Description label={t('parties.department')}>{department}</Description>}
          {cbo && <Description label={t('parties.cbo')}>{cbo}</Description>}
        </DescriptionList>
      </div>
    </div>
  );
}
