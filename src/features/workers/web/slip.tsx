import type { ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { LogoMark } from '../../../platform/web/theme/logo.tsx';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import classes from './slip.module.css';
import type { Slip } from './worker.ts';

export const lastDayOf = ({ expiresAt }: { expiresAt: string }): string => formatDay(dayOf(new Date(expiresAt)));

export function SlipCard({ slip }: { slip: Slip }): ReactElement {
  const { t } = useTranslation('workers');
  const { host, pathname } = new URL(slip.link);
  return (
    <div className={classes.slip}>
      <div className={classes.company}>
        <LogoMark size={18} />
        <span>{slip.company}</span>
      </div>
      <div className={classes.owner}>
        <strong>{slip.name}</strong>
        <span>CPF {slip.cpf}</span>
      </div>
      <img src={slip.qr} alt={t('slips.qr', { name: slip.name })} />
      <div className={classes.code}>
        {t('slips.code')}
        <code>{slip.code}</code>
      </div>
      <p>
        {t('slips.steps')} <b>{host + pathname}</b>
      </p>
      <small>{t('slips.validity', { until: lastDayOf(slip) })}</small>
    </div>
  );
}

/** While it is mounted, printing gives these slips and nothing else: eight to an A4 sheet, with lines to cut along. */
export function PrintedSlips({ slips }: { slips: Slip[] }): ReactElement {
  return createPortal(
    <div className={`${classes.sheet} print-only`}>
      {slips.map((slip) => (
        <SlipCard key={slip.workerId} slip={slip} />
      ))}
    </div>,
    document.body,
  );
}
