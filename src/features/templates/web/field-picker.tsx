import { type ComboboxParsedItem, Select, type SelectProps } from '@mantine/core';
import { IconBraces } from '@tabler/icons-react';
import { type ReactElement, use, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { fold } from '../../../rules/names.ts';
import { fieldGroups, knownFields } from '../fields.ts';
import { Questions, useFieldName } from './template.ts';

/** Every word typed is in the field's name or its group's, accents aside. */
function matching({ options, search }: { options: ComboboxParsedItem[]; search: string }): ComboboxParsedItem[] {
  const words = fold(search).split(' ');
  return options.flatMap((group) => {
    if (!('group' in group)) return [];
    const items = group.items.filter(({ label }) =>
      words.every((word) => fold(`${label} ${group.group}`).includes(word)),
    );
    return items.length > 0 ? { ...group, items } : [];
  });
}

/** The merge fields, grouped and searchable. It holds no value: a choice is an act. */
export function FieldPicker({ onPick, ...select }: SelectProps & { onPick: (field: string) => void }): ReactElement {
  const { t } = useTranslation(['templates', 'common']);
  const [language, nameOf] = [useLanguage(), useFieldName()];
  // Each choice starts it afresh, which clears what was typed.
  const [picks, setPicks] = useState(0);
  const fields = knownFields(use(Questions));
  const groups = Object.entries(fieldGroups).map(([key, name]) => ({
    group: name[language],
    items: fields.filter((field) => field.startsWith(`${key}.`)).map((value) => ({ value, label: nameOf(value) })),
  }));
  return (
    <Select
      key={picks}
      {...select}
      leftSection={<IconBraces size={17} aria-hidden />}
      data={groups}
      value={null}
      onChange={(field) => {
        setPicks(picks + 1);
        if (field) onPick(field);
      }}
      // Enter with nothing highlighted would submit the form.
      onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      filter={matching}
      nothingFoundMessage={t('common:list.nothingFound')}
      maxDropdownHeight={320}
      selectFirstOptionOnChange
      searchable
    />
  );
}
