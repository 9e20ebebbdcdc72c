import type { ReactElement } from 'react';

interface SelectFieldProps<T> {
  label: string;
  values: readonly T[];
  value: T;
  getLabel?: (value: T) => string;
  onChange: (value: T) => void;
}

export function SelectField<T>({
  label,
  values,
  value,
  getLabel = String,
  onChange,
}: SelectFieldProps<T>): ReactElement {
  return (
    <label className="field">
      {label}
      <select
        value={values.indexOf(value)}
        onChange={({ target }) => onChange(values[Number(target.value)] as T)}
      >
        {values.map((each, index) => (
          <option key={index} value={index}>
            {getLabel(each)}
          </option>
        ))}
      </select>
    </label>
  );
}
