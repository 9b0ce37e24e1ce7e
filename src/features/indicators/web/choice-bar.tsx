import { Group, SegmentedControl } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MonthInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { useSearchParams } from '../../../platform/web/navigation/use-location.ts';
import { isPeriod } from '../../../rules/calendar.ts';
import { CompanyFilter } from '../../companies/web/company-filter.tsx';
import { ranges } from '../catalogue.ts';
import type { Choice } from './use-choice.ts';
import { useSells } from './use-indicators.ts';

export function ChoiceBar({ choice: { asked, chooseCompany } }: { choice: Choice }): ReactElement {
  const { t } = useTranslation(['indicators', 'companies', 'imports']);
  const [, changeParams] = useSearchParams();
  const sells = useSells();
  const [unfinished, setUnfinished] = useState<string | null>(null);
  const { months, until = '', companyId } = asked;

  function changeUntil(value: string): void {
    const isWhole = value === '' || isPeriod(value);
    setUnfinished(isWhole ? null : value);
    if (isWhole) changeParams({ until: value, period: null });
  }

  return (
    <Group gap="xs">
      <SegmentedControl
        aria-label={t('range')}
        w={{ base: '100%', sm: 'auto' }}
        data={ranges.map((range) => ({ value: String(range), label: t('months', { months: range }) }))}
        value={String(months)}
        onChange={(value) => changeParams({ months: value, period: null })}
      />
      <MonthInput
        w={{ base: '100%', sm: 170 }}
        aria-label={t('until')}
        placeholder={t('until')}
        value={unfinished ?? until}
        onChange={changeUntil}
        onBlur={() => setUnfinished(null)}
      />
      {!sells && (
        <CompanyFilter
          list={{ criteria: companyId ? { companyId } : {}, setFilter: (_name, id) => chooseCompany(id) }}
        />
      )}
    </Group>
  );
}
