import { Button, Group, Text } from '@mantine/core';
import { IconBrandWhatsapp, IconPrinter } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { lastDayOf, PrintedSlips, SlipCard } from './slip.tsx';
import type { Slip } from './worker.ts';
import classes from './workers.module.css';

export function IssuedSlips({ items, remaining }: { items: Slip[]; remaining: number }): ReactElement {
  const { t } = useTranslation(['workers', 'common']);
  const [first] = items;
  if (!first) return <Notice tone="neutral">{t('slips.nobody')}</Notice>;
  const only = items.length === 1 && first;

  return (
    <>
      <Text size="sm" c="dimmed">
        {t('slips.shownOnce')}
      </Text>
      {only ? (
        <SlipCard slip={only} />
      ) : (
        <ul className={classes.names}>
          {items.map((slip) => (
            <li key={slip.workerId}>
              <div>
                {slip.name}
                <Text fz={13} c="dimmed" ff="monospace">
                  {slip.code}
                </Text>
              </div>
              <WhatsAppButton slip={slip} variant="subtle" />
            </li>
          ))}
        </ul>
      )}
      {remaining > 0 && <Notice tone="warning">{t('slips.remaining', { count: remaining })}</Notice>}
      <Group justify="flex-end" gap="xs">
        {only && <WhatsAppButton slip={only} variant="default" />}
        <Button leftSection={<IconPrinter size={16} aria-hidden />} onClick={() => window.print()} data-autofocus>
          {t('common:action.print')}
        </Button>
      </Group>
      <PrintedSlips slips={items} />
    </>
  );
}

/** Without a number on the record, WhatsApp asks whom to send it to. */
function WhatsAppButton({ slip, variant }: { slip: Slip; variant: 'default' | 'subtle' }): ReactElement {
  const { t } = useTranslation('workers');
  const { name, company, link, cellPhone } = slip;
  const text = t('slips.whatsAppText', { name: name.split(' ')[0], company, link, until: lastDayOf(slip) });
  return (
    <Button
      component="a"
      href={`https://wa.me/${cellPhone?.slice(1) ?? ''}?text=${encodeURIComponent(text)}`}
      target="_blank"
      rel="noreferrer"
      variant={variant}
      flex="none"
      aria-label={t('slips.whatsAppTo', { name })}
      leftSection={<IconBrandWhatsapp size={17} aria-hidden />}
    >
      {t('slips.whatsApp')}
    </Button>
  );
}
