import { ActionIcon, Text } from '@mantine/core';
import { IconArrowDownLeft, IconArrowUpRight, IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { serverNow } from '../../../platform/web/api/server-clock.ts';
import { Money } from '../../../platform/web/display/money.tsx';
import { StatCard, StatGrid } from '../../../platform/web/display/stat-card.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { Rows } from '../../../platform/web/list/rows.tsx';
import { useSearchParams } from '../../../platform/web/navigation/use-location.ts';
import { Section } from '../../../platform/web/page/section.tsx';
import { addMonths, dayOf, formatDay, formatPeriod, isPeriod } from '../../../rules/calendar.ts';
import { formatMoney } from '../../../rules/money.ts';

export function AccountStatement({ id }: { id: string }): ReactElement {
  const { t } = useTranslation('banking');
  const language = useLanguage();
  const [params, changeParams] = useSearchParams();
  const period = params.period && isPeriod(params.period) ? params.period : dayOf(new Date(serverNow())).slice(0, 7);
  const query = api.useQuery('get', '/api/v1/paying-accounts/{id}/statement', {
    params: { path: { id }, query: { period } },
  });
  const step = (months: number, label: string) => ({
    variant: 'default',
    size: 'lg',
    'aria-label': label,
    onClick: () => changeParams({ period: addMonths(period, months) }),
  });

  return (
    <Section
      title={t('statement.title')}
      description={t('statement.description')}
      actions={
        <>
          <ActionIcon {...step(-1, t('statement.earlier'))}>
            <IconChevronLeft size={18} aria-hidden />
          </ActionIcon>
          <Text fw={600} miw={150} ta="center" aria-live="polite">
            {formatPeriod(period, language)}
          </Text>
          <ActionIcon {...step(1, t('statement.later'))}>
            <IconChevronRight size={18} aria-hidden />
          </ActionIcon>
        </>
      }
    >
      <Loaded query={query}>
        {({ items, moneyIn, moneyOut }) =>
          items.length === 0 ? (
            <Text c="dimmed">{t('statement.empty')}</Text>
          ) : (
            <>
              <StatGrid>
                <StatCard
                  label={t('statement.in')}
                  value={formatMoney(moneyIn)}
                  icon={IconArrowDownLeft}
                  tone="success"
                />
                <StatCard label={t('statement.out')} value={formatMoney(moneyOut)} icon={IconArrowUpRight} />
              </StatGrid>
              <Rows
                label={t('statement.title')}
                items={items}
                columns={[
                  { header: t('statement.what'), cell: ({ description }) => description },
                  { header: t('statement.day'), cell: ({ day }) => formatDay(day), nowrap: true },
                  { header: t('field.amount'), cell: ({ amount }) => <Money value={amount} />, align: 'right' },
                ]}
              />
            </>
          )
        }
      </Loaded>
    </Section>
  );
}
