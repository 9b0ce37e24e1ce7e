import { SimpleGrid, Text, UnstyledButton } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { useSearchParams } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { formatDay } from '../../../rules/calendar.ts';
import { formatPercent } from '../../../rules/price-index.ts';
import type { PriceIndex } from '../schemas.ts';
import { IndexValues } from './index-values.tsx';
import classes from './indexes.module.css';

interface IndexCardProps {
  index: PriceIndex;
  chosen: boolean;
  onChoose: () => void;
}

function IndexCard({ index, chosen, onChoose }: IndexCardProps): ReactElement {
  const { t } = useTranslation('price-indexes');
  const { name, lastMonth, accumulatedPercent, missingMonths } = index;
  const lack = lastMonth ? t('missing', { count: missingMonths.length }) : t('noValues');
  return (
    <UnstyledButton className={classes.card} aria-pressed={chosen} onClick={onChoose}>
      <Text span size="sm" fw={600}>
        {name}
      </Text>
      <Text span fz={22} fw={620} className="tabular">
        {accumulatedPercent ? formatPercent(accumulatedPercent) : '—'}
      </Text>
      <Text span size="xs">
        {accumulatedPercent && lastMonth ? t('yearTo', { month: formatDay(lastMonth) }) : lack}
      </Text>
    </UnstyledButton>
  );
}

export default function IndexesScreen(): ReactElement {
  const { t } = useTranslation('price-indexes');
  const query = api.useQuery('get', '/api/v1/price-indexes');
  const [search, setSearch] = useSearchParams();
  return (
    <Page title={t('title')} description={t('description')}>
      <Loaded query={query}>
        {({ items }) => {
          const chosen =
            items.find(({ id }) => id === search.index) ?? items.find(({ lastMonth }) => lastMonth) ?? items[0];
          return (
            <>
              <SimpleGrid cols={{ base: 2, sm: 4, xl: 7 }} spacing="xs" role="group" aria-label={t('index')}>
                {items.map((index) => (
                  <IndexCard
                    key={index.id}
                    index={index}
                    chosen={index === chosen}
                    onChoose={() => setSearch({ index: index.id })}
                  />
                ))}
              </SimpleGrid>
              {chosen && <IndexValues key={chosen.id} index={chosen} />}
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
