import { Button, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconBuildingStore } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListFrame } from '../../../platform/web/list/list-frame.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Section } from '../../../platform/web/page/section.tsx';
import { formatDay } from '../../../rules/calendar.ts';
import { formatPhone } from '../../../rules/identity.ts';
import { formatMoney } from '../../../rules/money.ts';
import { formatRate } from '../../../rules/rate.ts';
import { agreementCategories } from '../schemas.ts';

export function OwnAgreements(): ReactElement {
  const { t } = useTranslation('member-benefits');
  const list = useList('/api/v1/me/partner-agreements', { filters: ['category'] });
  return (
    <Stack>
      <ListToolbar list={list} search={t('agreement.name')}>
        <SelectFilter
          list={list}
          name="category"
          label={t('agreement.category')}
          options={agreementCategories.map((value) => ({ value, label: t(`category.${value}`) }))}
        />
      </ListToolbar>
      <ListFrame
        list={list}
        empty={{ icon: IconBuildingStore, title: t('agreement.empty'), description: t('own.later') }}
      >
        <SimpleGrid cols={{ base: 1, sm: 2 }} p="md" style={{ overflowWrap: 'anywhere' }}>
          {list.items.map(({ id, name, category, benefit, cashback, address, phone, url, endsOn }) => (
            <Section key={id} title={name} description={t(`category.${category}`)}>
              <Text style={{ whiteSpace: 'pre-line' }}>{benefit}</Text>
              {cashback && (
                <Text size="sm" fw={560}>
                  {t(cashback.cap ? 'own.cashbackCapped' : 'own.cashback', {
                    rate: formatRate(cashback.rate),
                    cap: formatMoney(cashback.cap ?? 0),
                  })}
                </Text>
              )}
              {address && (
                <Text size="sm" c="dimmed">
                  {address}
                </Text>
              )}
              {endsOn && (
                <Text size="sm" c="dimmed">
                  {t('own.until', { day: formatDay(endsOn) })}
                </Text>
              )}
              {(phone || url) && (
                <Group gap="xs">
                  {phone && (
                    <Button size="md" variant="default" component="a" href={`tel:${phone}`}>
                      {formatPhone(phone)}
                    </Button>
                  )}
                  {url && (
                    <Button
                      size="md"
                      variant="default"
                      component="a"
                      href={url}
                      target="_blank"
                      rel="noopener noreferrer"
                    >
                      {t('own.openSite')}
                    </Button>
                  )}
                </Group>
              )}
            </Section>
          ))}
        </SimpleGrid>
      </ListFrame>
    </Stack>
  );
}
