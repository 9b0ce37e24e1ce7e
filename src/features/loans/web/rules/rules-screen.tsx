import { Button, Text } from '@mantine/core';
import { IconAdjustments } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../../platform/web/api/client.ts';
import { Dialog } from '../../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../../platform/web/dialogs/use-dialog.ts';
import { Description, DescriptionList } from '../../../../platform/web/display/description-list.tsx';
import { StatusBadge } from '../../../../platform/web/display/status-badge.tsx';
import { EmptyState } from '../../../../platform/web/feedback/empty-state.tsx';
import { Loaded } from '../../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../../platform/web/feedback/notice.tsx';
import { Page } from '../../../../platform/web/page/page.tsx';
import { Section } from '../../../../platform/web/page/section.tsx';
import { formatDay } from '../../../../rules/calendar.ts';
import { formatMoney } from '../../../../rules/money.ts';
import { formatRate } from '../../../../rules/rate.ts';
import { type LendingRulesView, mayBeUsury } from '../../schemas.ts';
import { More } from '../lines.tsx';
import { type Draft, firstDraft, RulesForm } from './rules-form.tsx';

function Facts({ rules }: { rules: LendingRulesView }): ReactElement {
  const { t } = useTranslation('loans');
  const rates = ['monthlyRate', 'marginShare', 'terminationShare', 'lateFine', 'lateMonthlyRate'] as const;
  const counts = [
    'minInstalments',
    'maxInstalments',
    'minTenureMonths',
    'maxOpenLoans',
    'dueDay',
    'payoutDays',
  ] as const;
  const taxes = rules.iofMode === 'none' ? [] : (['iofDailyRate', 'iofFlatRate'] as const);
  const facts = [
    ...rates.map((field) => [field, formatRate(rules[field])] as const),
    ...(['minAmount', 'maxAmount'] as const).map((field) => [field, formatMoney(rules[field])] as const),
    ...counts.map((field) => [field, String(rules[field])] as const),
    ['lenderKind', t(`lender.${rules.lenderKind}`)] as const,
    ['iofMode', t(`iof.${rules.iofMode}`)] as const,
    ...taxes.map((field) => [field, formatRate(rules[field])] as const),
    ['author', rules.authorName] as const,
  ];
  return (
    <DescriptionList>
      {facts.map(([field, value]) => (
        <Description key={field} label={t(`rules.${field}`)}>
          {value}
        </Description>
      ))}
    </DescriptionList>
  );
}

export default function RulesScreen(): ReactElement {
  const { t } = useTranslation(['loans', 'association']);
  const query = api.useQuery('get', '/api/v1/lending-rules');
  const adding = useDialog<Draft>();
  const { items = [], can } = query.data ?? {};
  const [live, replaced] = [
    items.filter(({ standing }) => standing !== 'replaced'),
    items.filter(({ standing }) => standing === 'replaced'),
  ];
  const general = live.find(({ partnerId }) => !partnerId) ?? firstDraft;
  const nameOf = ({ partnerName }: LendingRulesView): string => partnerName ?? t('rules.everyPartner');
  const since = ({ validFrom }: LendingRulesView): string => t('rules.since', { day: formatDay(validFrom) });
  return (
    <Page
      title={t('rules.title')}
      description={t('rules.description')}
      actions={can?.add && <Button onClick={() => adding.open(general)}>{t('rules.add')}</Button>}
    >
      <Loaded query={query}>
        {() => (
          <>
            {live.length === 0 && (
              <EmptyState icon={IconAdjustments} title={t('rules.empty')} description={t('rules.emptyNext')} />
            )}
            {live.map((rules) => (
              <Section
                key={rules.id}
                title={nameOf(rules)}
                description={
                  <>
                    {since(rules)}{' '}
                    {rules.standing === 'planned' && <StatusBadge tone="info">{t('rules.planned')}</StatusBadge>}
                  </>
                }
                actions={
                  can?.add && (
                    <Button variant="default" onClick={() => adding.open(rules)}>
                      {t('rules.change')}
                    </Button>
                  )
                }
              >
                {mayBeUsury(rules) && <Notice tone="warning">{t('rules.usury')}</Notice>}
                <Facts rules={rules} />
              </Section>
            ))}
            {replaced.length > 0 && (
              <Section title={t('rules.earlier')}>
                {replaced.map((rules) => (
                  <More key={rules.id} title={`${nameOf(rules)} · ${since(rules)}`}>
                    <Facts rules={rules} />
                  </More>
                ))}
              </Section>
            )}
            <Text size="sm" c="dimmed">
              {t('rules.limits')}
            </Text>
          </>
        )}
      </Loaded>
      <Dialog dialog={adding} title={t('rules.add')} description={t('rules.description')} size="lg">
        {adding.subject && <RulesForm draft={adding.subject} onDone={adding.close} />}
      </Dialog>
    </Page>
  );
}
